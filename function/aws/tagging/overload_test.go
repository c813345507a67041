package tagging_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"function-aws-importer/function/aws/batch"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
)

// These run on a fake clock, at 10 calls a second.

// names asks for so many values of one tag, which all begin with the prefix.
func names(key, prefix string, count int) (queries []tagging.Query) {
	for i := range count {
		queries = append(queries, query(key, fmt.Sprint(prefix, "-", i)))
	}
	return queries
}

func owner(name string, expected int) []tagging.Query {
	q := query("owner", name)
	q.Expected = expected
	return []tagging.Query{q}
}

func owned(name string, count int) (resources []fake.Resource) {
	for i := range count {
		resources = append(resources, vpc(fmt.Sprint(name, "-", i), "owner", name, "name", fmt.Sprint("shared-", i)))
	}
	return resources
}

// reconcile asks in rounds, as one request with a minute's time, and reports whether all were answered.
func reconcile(f *tagging.Finder, rounds ...[]tagging.Query) bool {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	ctx = batch.Begin(ctx)
	failed := func(a tagging.Answer) bool { return a.Err != nil }
	return !slices.ContainsFunc(
		rounds,
		func(round []tagging.Query) bool { return slices.ContainsFunc(f.Find(ctx, round), failed) },
	)
}

// withCallers does so many jobs, 100 at a time.
func withCallers(jobs int, do func(name string)) {
	var all sync.WaitGroup
	busy := make(chan bool, 100)
	for i := range jobs {
		busy <- true
		all.Go(func() {
			do(fmt.Sprint("xr-", i))
			<-busy
		})
	}
	all.Wait()
}

func TestUnderOverloadFewCallsAreWasted(t *testing.T) {
	for name, tc := range map[string]struct{ xrs, size, rounds int }{
		"one round of names":       {150, 160, 1},
		"follow-ups as long again": {150, 160, 2},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, fake.Fixture{}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
				limit := tc.xrs * tc.size * tc.rounds / 20 * 3 / 2
				withCallers(tc.xrs, func(xr string) {
					rounds := [][]tagging.Query{owner(xr, tc.size), names("name", xr, tc.size), names("id", xr, tc.size)}
					for len(cloud.Calls()) <= limit && !reconcile(f, rounds[:1+tc.rounds]...) {
						time.Sleep(time.Second)
					}
				})
				if calls := len(cloud.Calls()); calls > limit {
					t.Errorf("not all were done after %d calls, 1.5 times what they need", limit)
				}
			})
		})
	}
}

func TestARequestThatCannotFinishGivesWay(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		// Each takes 35 s. The second would get its turn with 33 s left, and the third with 55.
		done := make([]bool, 3)
		var all sync.WaitGroup
		for i, arrives := range []time.Duration{0, 8 * time.Second, 30 * time.Second} {
			all.Go(func() {
				time.Sleep(arrives)
				done[i] = reconcile(f, names("name", fmt.Sprint("xr-", i), 7000))
			})
		}
		if all.Wait(); !done[0] || !done[2] {
			t.Errorf("done: %v, want the first and the third", done)
		}
	})
}

func TestASmallRequestWaitsForNoLargeOne(t *testing.T) {
	fixture := fake.Fixture{Resources: slices.Concat(owned("a", 2000), owned("b", 2000), owned("c", 2000), owned("small", 10))}
	for name, large := range map[string]func(string) []tagging.Query{
		"many pages": func(xr string) []tagging.Query { return owner(xr, 2000) },
		"many names": func(xr string) []tagging.Query { return names("name", xr, 2000) },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
				began, ends := time.Now(), make(chan time.Duration, 3)
				for _, xr := range []string{"a", "b", "c"} {
					go func() {
						reconcile(f, large(xr))
						ends <- time.Since(began)
					}()
					synctest.Wait()
				}
				if !reconcile(f, owner("small", 10), names("name", "small", 10)) || time.Since(began) > time.Second {
					t.Errorf("the small one ended after %v", time.Since(began))
				}
				if first, _, last := <-ends, <-ends, <-ends; first > last/2 {
					t.Errorf("the large ones ended after %v to %v: they should not take turns", first, last)
				}
			})
		})
	}
}

func TestAQueryForAnyOneEndsWithTheFirstPage(t *testing.T) {
	query := owner("ours", 1)[0]
	query.AnyOne = true
	inBubble(t, fake.Fixture{Resources: owned("ours", 3000)}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		if answer := find(f, query); answer.Err != nil || len(answer.Resources) == 0 || len(cloud.Calls()) != 1 {
			t.Errorf("got %d resources and the error %v in %d calls", len(answer.Resources), answer.Err, len(cloud.Calls()))
		}
	})
}

func TestASmallRequestIsNotRankedByItsCompany(t *testing.T) {
	fixture := fake.Fixture{Resources: slices.Concat(owned("long", 500), owned("small", 1))}
	for i := range 5 {
		fixture.Resources = append(fixture.Resources, vpc(fmt.Sprint("namesake-", i), "name", "c-0"))
	}
	for name, tc := range map[string]struct {
		neighbour, small []tagging.Query
		pageSize         int
	}{
		"a long answer in its call":         {owner("long", 1), owner("small", 1), 100},
		"its name in a large one's listing": {nil, names("name", "c", 1), 1},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.PageSize = tc.pageSize
			inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
				var others sync.WaitGroup
				// The second begins a listing, which then waits for all of the first one's follow-ups.
				others.Go(func() { reconcile(f, names("id", "a", 60), names("id", "a", 2000)) })
				time.Sleep(time.Millisecond)
				others.Go(func() { reconcile(f, names("name", "c", 2000)) })
				time.Sleep(350 * time.Millisecond)
				others.Go(func() { reconcile(f, tc.neighbour) })
				if began := time.Now(); !reconcile(f, tc.small) || time.Since(began) > 2*time.Second {
					t.Errorf("the small one took %v", time.Since(began))
				}
				others.Wait()
			})
		})
	}
}

func TestRequestsThatNeedNearlyAllTheirTimeFinishOneByOne(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		const limit = 3000
		var all sync.WaitGroup
		for i := range 3 {
			all.Go(func() {
				time.Sleep(time.Duration(i) * 20 * time.Second)
				for len(cloud.Calls()) <= limit && !reconcile(f, names("name", fmt.Sprint("xr-", i), 10_000)) {
					time.Sleep(time.Second)
				}
			})
		}
		if all.Wait(); len(cloud.Calls()) > limit {
			t.Errorf("not all were done after %d calls, twice what they need", limit)
		}
	})
}

func TestOwnersFillACallEvenIfItTakesTwoPages(t *testing.T) {
	var fixture fake.Fixture
	for i := range 200 {
		fixture.Resources = append(fixture.Resources, owned(fmt.Sprint("xr-", i), 7)...)
	}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		withCallers(200, func(xr string) { wantFound(t, find(f, owner(xr, 7)[0]), 7) })
		// The burst serves two owners, and the rest take ten listings of two pages.
		if calls := len(cloud.Calls()); calls > 22 {
			t.Errorf("got %d calls for 1,400 resources", calls)
		}
	})
}

func TestCallsStayFullWhenCallersComeBackSlowly(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		busy := make(chan bool, 1)
		withCallers(500, func(xr string) {
			wantFound(t, find(f, owner(xr, 10)[0]), 0)
			busy <- true // Five come back for each turn.
			time.Sleep(20 * time.Millisecond)
			<-busy
		})
		if calls := len(cloud.Calls()); calls > 55 {
			t.Errorf("got %d calls, where 50 would be full", calls)
		}
	})
}

func TestNamesakesAreListedOnceForAllWhoWait(t *testing.T) {
	var fixture fake.Fixture
	for i := range 1000 {
		fixture.Resources = append(fixture.Resources, owned(fmt.Sprint("other-", i), 10)...)
	}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		cpu := make(chan bool, 1)
		withCallers(1000, func(xr string) {
			if !reconcile(f, owner(xr, 10), names("name", "shared", 10)) {
				t.Errorf("%s was refused", xr)
			}
			cpu <- true // Callers come back one by one.
			time.Sleep(30 * time.Millisecond)
			<-cpu
		})
		if calls := len(cloud.Calls()); calls > 1500 {
			t.Errorf("got %d calls", calls)
		}
	})
}

func TestALongAnswerHoldsUpNoOtherInItsCall(t *testing.T) {
	inBubble(
		t,
		fake.Fixture{Resources: append(owned("long", 10_000), owned("short", 1)...)},
		func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
			// These use up the burst, so that the next two are merged.
			f.Find(t.Context(), []tagging.Query{query("x", "1"), query("y", "1")})
			var long sync.WaitGroup
			long.Go(func() { wantFound(t, find(f, query("owner", "long")), 10_000) })
			wantFound(t, findWithin(3*time.Second, f, query("owner", "short")), 1)
			long.Wait()
		},
	)
}

func TestALookupWaitsForNoRehearsalThatAsksTheSame(t *testing.T) {
	inBubble(t, fake.Fixture{Resources: owned("long", 3000)}, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		rehearsal := query("owner", "long")
		rehearsal.Background = true
		var all sync.WaitGroup
		all.Go(func() { wantFound(t, find(f, rehearsal), 3000) })
		time.Sleep(3 * latency)
		// That is time for one listing of 30 pages, and not for two.
		wantFound(t, findWithin(4*time.Second, f, query("owner", "long")), 3000)
		all.Wait()
	})
}

func TestARejectedValueFailsNoOtherCaller(t *testing.T) {
	fixture := fake.Fixture{Faults: []fake.Fault{{Error: "InvalidParameterException", Value: "xr-7"}}}
	for i := range 40 {
		fixture.Resources = append(fixture.Resources, owned(fmt.Sprint("xr-", i), 1)...)
	}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		withCallers(40, func(xr string) {
			time.Sleep(time.Duration(len(xr)) * time.Millisecond)
			if answer := find(f, query("owner", xr)); xr == "xr-7" {
				wantError(t, answer, "InvalidParameterException")
			} else {
				wantFound(t, answer, 1)
			}
		})
		if calls := len(cloud.Calls()); calls > 15 {
			t.Errorf("got %d calls", calls)
		}
	})
}

func TestARejectedIdentityIsNotAskedForEachCaller(t *testing.T) {
	fixture := fake.Fixture{Faults: []fake.Fault{{Error: "UnrecognizedClientException"}}}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		withCallers(20, func(xr string) { wantError(t, find(f, query("owner", xr)), "UnrecognizedClient") })
		if calls := len(cloud.Calls()); calls > 3 {
			t.Errorf("got %d calls", calls)
		}
	})
}

func TestWhoWaitsForAFailingListingLearnsWhy(t *testing.T) {
	fixture := fake.Fixture{Faults: []fake.Fault{{Error: "ThrottledException"}}}
	inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		go findWithin(3*time.Second, f, query("name", "a"))
		time.Sleep(time.Second)
		wantError(t, findWithin(time.Second, f, query("name", "a")), "ThrottledException")
	})
}
