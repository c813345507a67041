package tagging_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/aws/tagging"
)

const (
	region       = "eu-west-1"
	otherAccount = "444455556666"
	latency      = 50 * time.Millisecond
)

var otherKeys = aws.Identity{Keys: aws.Keys{AccessKeyID: "OTHER", SecretAccessKey: "dummy"}}

func vpc(id string, tags ...string) fake.Resource {
	r := fake.Resource{ARN: "arn:aws:ec2:eu-west-1:111122223333:vpc/" + id, Tags: map[string]string{}}
	for i := 0; i < len(tags); i += 2 {
		r.Tags[tags[i]] = tags[i+1]
	}
	return r
}

func query(tags ...string) tagging.Query {
	q := tagging.Query{Region: region}
	for i := 0; i < len(tags); i += 2 {
		q.Filters = append(q.Filters, tagging.Filter{Key: tags[i], Values: []string{tags[i+1]}})
	}
	return q
}

// inBubble runs on a fake clock, and fails if a goroutine is left at the end.
func inBubble(t *testing.T, fixture fake.Fixture, test func(*testing.T, *fake.AWS, *tagging.Finder)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		fixture.Latency.Duration, fixture.AccessKeys = latency, map[string]string{"OTHER": otherAccount}
		cloud := fake.New(fixture)
		test(t, cloud, tagging.NewFinder(cloud.Connect, 10, nil))
		time.Sleep(time.Second) // A dispatcher may be waiting for its turn.
	})
}

func findWithin(timeout time.Duration, f *tagging.Finder, q tagging.Query) tagging.Answer {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return f.Find(ctx, []tagging.Query{q})[0]
}

func find(f *tagging.Finder, q tagging.Query) tagging.Answer { return findWithin(time.Minute, f, q) }

func wantFound(t *testing.T, a tagging.Answer, n int) {
	t.Helper()
	if a.Err != nil || len(a.Resources) != n {
		t.Errorf("got %d resources and error %v, want %d resources", len(a.Resources), a.Err, n)
	}
}

func wantError(t *testing.T, a tagging.Answer, text string) {
	t.Helper()
	if a.Err == nil || !strings.Contains(a.Err.Error(), text) {
		t.Errorf("got error %v, want one with %q", a.Err, text)
	}
}

func TestBatchedAnswersEqualUnbatchedOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(n int) string { return fmt.Sprint(random.IntN(n)) }
	fixture := fake.Fixture{PageSize: 30, Quota: 15}
	for i := range 400 {
		r := vpc(fmt.Sprint(i), "name", pick(60), "tenant", pick(4))
		if i%3 == 0 {
			r.Account = otherAccount
		}
		fixture.Resources = append(fixture.Resources, r)
	}
	queries := make([]tagging.Query, 300)
	for i := range queries {
		queries[i] = [...]tagging.Query{query("name", pick(60)), query("name", pick(60), "tenant", pick(4))}[i%2]
		if i%5 == 0 {
			queries[i].Identity = otherKeys
		}
	}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		batched := make([]tagging.Answer, len(queries))
		var callers sync.WaitGroup
		for i, q := range queries {
			callers.Go(func() { batched[i] = find(f, q) })
		}
		callers.Wait()
		if calls := len(cloud.Calls()); calls > len(queries)/4 {
			t.Errorf("%d calls for %d queries: they were not merged", calls, len(queries))
		}
		for i, q := range queries {
			if diff := cmp.Diff(find(f, q), batched[i]); diff != "" {
				t.Fatalf("%v (-alone +batched):\n%s", q.Filters, diff)
			}
		}
	})
}

func TestAnIdleLookupGoesAtOnce(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		start := time.Now()
		wantFound(t, find(f, query("name", "a")), 0)
		if took := time.Since(start); took != latency {
			t.Errorf("took %v on the fake clock, want only AWS's %v", took, latency)
		}
	})
}

func TestNoAnswerComesFromAnEarlierCall(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		go func() { wantFound(t, find(f, query("name", "a")), 0) }()
		time.Sleep(latency / 2)
		cloud.Put(vpc("1", "name", "a"))
		wantFound(t, find(f, query("name", "a")), 1)
	})
}

func TestACallerThatLeavesHarmsNoOther(t *testing.T) {
	fixture := fake.Fixture{Resources: []fake.Resource{vpc("1", "name", "b")}}
	inBubble(t, fixture, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		// These use up the burst, so that the next three queue together.
		go f.Find(t.Context(), []tagging.Query{query("x", "1"), query("y", "1")})
		synctest.Wait()
		go func() { wantError(t, findWithin(10*time.Millisecond, f, query("name", "gone")), "still queued") }()
		go func() {
			wantError(t, findWithin(120*time.Millisecond, f, query("name", "a")), "for most of the timeout")
		}()
		synctest.Wait()
		wantFound(t, find(f, query("name", "b")), 1)
		if diff := cmp.Diff(map[string][]string{"name": {"a", "b"}}, cloud.Calls()[2].Filters); diff != "" {
			t.Errorf("the shared call (-want +got):\n%s", diff)
		}
	})
}

func TestAStalledAccountDelaysNoOther(t *testing.T) {
	fixture := fake.Fixture{Faults: []fake.Fault{{Behaviour: fake.Stall, Account: otherAccount}}}
	inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		var stalled sync.WaitGroup
		for i := range 100 {
			q := query("name", fmt.Sprint(i))
			q.Identity = otherKeys
			stalled.Go(func() { wantError(t, find(f, q), "did not answer") })
		}
		synctest.Wait()
		wantFound(t, findWithin(latency+time.Millisecond, f, query("name", "a")), 0)
		stalled.Wait()
	})
}

func TestAStalledCallIsRetried(t *testing.T) {
	fixture := fake.Fixture{
		Faults:    []fake.Fault{{Behaviour: fake.Stall, Times: 2}},
		Resources: []fake.Resource{vpc("1", "name", "a")},
	}
	inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		wantFound(t, find(f, query("name", "a")), 1)
	})
}

func TestRolesInOneAccountShareItsQuotaButNoCall(t *testing.T) {
	roles := []fake.Role{{ARN: "arn:aws:iam::444455556666:role/a"}, {ARN: "arn:aws:iam::444455556666:role/b"}}
	inBubble(t, fake.Fixture{Quota: 15, Roles: roles}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		var queries []tagging.Query
		for i := range 1000 {
			q := query("name", fmt.Sprint(i%2, "-", i))
			q.Identity.Roles = []aws.Role{{ARN: roles[i%2].ARN}}
			queries = append(queries, q)
		}
		f.Find(t.Context(), queries)
		for _, call := range cloud.Calls() {
			if names := call.Filters["name"]; call.Result != "0 found" || len(names) != 20 || names[0][0] != names[19][0] {
				t.Fatalf("got %v, want a full, successful call for one role", call)
			}
		}
	})
}

func TestEachIdentityGetsItsOwnAnswer(t *testing.T) {
	// The two have one quota, and only the role's external id tells them apart.
	role := fake.Role{ARN: "arn:aws:iam::111122223333:role/a", ExternalID: "right"}
	fixture := fake.Fixture{Roles: []fake.Role{role}, Resources: []fake.Resource{vpc("1", "name", "a")}}
	as := func(externalID, name string) tagging.Query {
		q := query("name", name)
		q.Identity.Roles = []aws.Role{{ARN: role.ARN, ExternalID: externalID}}
		return q
	}
	inBubble(t, fixture, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		answers := f.Find(t.Context(), []tagging.Query{as("right", "a"), as("wrong", "a"), as("wrong", "b")})
		wantFound(t, answers[0], 1)
		wantError(t, answers[1], "cannot assume")
		wantError(t, answers[2], "cannot assume")
	})
}

func TestIdenticalListingsDoNotRunSideBySide(t *testing.T) {
	inBubble(t, pagesOf(20), func(t *testing.T, cloud *fake.AWS, _ *tagging.Finder) {
		f := tagging.NewFinder(cloud.Connect, 100, nil) // There are turns to spare while a page is on its way.
		var callers sync.WaitGroup
		for range 5 {
			callers.Go(func() { wantFound(t, find(f, query("name", "a")), 20) })
			time.Sleep(200 * time.Millisecond)
		}
		if callers.Wait(); len(cloud.Calls()) != 40 {
			t.Errorf("got %d calls, want one listing for the first caller and one for the rest", len(cloud.Calls()))
		}
	})
}

func TestUnfitQueriesNeverReachAWS(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, cloud *fake.AWS, f *tagging.Finder) {
		wantError(t, find(f, query("name", "")), "1 to 256 characters")
		wantError(t, find(f, query("name", strings.Repeat("x", 257))), "1 to 256 characters")
		wantError(t, find(f, query()), "1 to 50 filters")
		if calls := cloud.Calls(); len(calls) > 0 {
			t.Errorf("got calls %v", calls)
		}
	})
}

func TestAFullQueueRefuses(t *testing.T) {
	inBubble(t, fake.Fixture{}, func(t *testing.T, _ *fake.AWS, f *tagging.Finder) {
		queries := make([]tagging.Query, 20_001)
		for i := range queries {
			queries[i] = query("name", "a")
		}
		answers := f.Find(t.Context(), queries)
		wantFound(t, answers[19_999], 0)
		wantError(t, answers[20_000], "20000 lookups are queued")
	})
}

func TestAPanicInTheClientIsAnError(t *testing.T) {
	f := tagging.NewFinder(func(aws.Identity, string) api.GetResourcesAPIClient { panic("boom") }, 10, nil)
	wantError(t, find(f, query("name", "a")), "bug")
}

func TestBackgroundQueriesGoLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cloud := fake.New(fake.Fixture{})
		finder := tagging.NewFinder(cloud.Connect, 1, nil)
		ask := func(key string, background bool) {
			query := tagging.Query{
				Region:     "eu-west-1",
				Filters:    []tagging.Filter{{Key: key, Values: []string{"x"}}},
				Background: background,
			}
			go finder.Find(t.Context(), []tagging.Query{query})
			synctest.Wait()
		}
		// The first two use up the burst.
		for _, key := range []string{"a", "b", "c", "d"} {
			ask(key, true)
		}
		ask("urgent", false)
		time.Sleep(time.Minute)
		if calls := cloud.Calls(); len(calls) != 5 || calls[2].Filters["urgent"] == nil {
			t.Errorf("got the calls %v", calls)
		}
	})
}
