package liveness

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
)

func latency(d time.Duration) metav1.Duration { return metav1.Duration{Duration: d} }

func TestARestoreSharesCalls(t *testing.T) {
	// With a scope, lookups let through 100 resources a call, and 10 calls a second by default.
	for name, lookupPace := range map[string]time.Duration{"at once": 0, "at the lookups' pace": 10 * time.Millisecond} {
		bubble(t, name, func(t *testing.T) {
			all := probes("subnet.ec2", 10_000)
			resources := alive(all...)
			for i := 0; i < len(resources); i += 10 {
				resources[i].State = fake.Gone
			}
			cloud, c := start(fake.Fixture{Resources: resources, Latency: latency(50 * time.Millisecond)})
			xrs, began := make(chan []Probe), time.Now()
			var callers sync.WaitGroup
			for range 100 {
				callers.Go(func() {
					for xr := range xrs {
						wantStates(t, ask(t, c, xr...), append([]State{Gone}, slices.Repeat([]State{Alive}, 9)...)...)
					}
				})
			}
			for xr := range slices.Chunk(all, 10) {
				time.Sleep(lookupPace)
				xrs <- xr
			}
			close(xrs)
			callers.Wait()
			calls := len(cloud.ServiceCalls())
			t.Logf("%d calls in %s", calls, time.Since(began))
			if calls > 400 {
				t.Errorf("got %d calls, want at most 400", calls)
			}
		})
	}
}

func TestOneCallServesAllThatItCan(t *testing.T) {
	rules := []Probe{probe("securitygroupingressrule.ec2", "id-1"), probe("securitygroupegressrule.ec2", "id-2")}
	for name, tc := range map[string]struct {
		probes []Probe
		calls  int
	}{
		"both kinds of rule":  {rules, 1},
		"a full filter":       {slices.Repeat(probes("vpc.ec2", maxFilterValues), 2), 1},
		"one more":            {probes("vpc.ec2", maxFilterValues+1), 2},
		"one key twice":       {slices.Repeat(probes("key.kms", 1), 2), 1},
		"three pages":         {probes("zone.route53", 300), 3},
		"the first page only": {probes("zone.route53", 100), 1},
	} {
		bubble(t, name, func(t *testing.T) {
			cloud, c := start(fake.Fixture{Resources: alive(probes("zone.route53", 300)...)})
			ask(t, c, tc.probes...)
			wantCalls(t, cloud, tc.calls)
		})
	}
}

func TestIdentitiesAndRegionsShareNoCall(t *testing.T) {
	bubble(t, "vpcs", func(t *testing.T) {
		ours, theirs := probe("vpc.ec2", "id-1"), probe("vpc.ec2", "id-2")
		theirs.Identity.Keys.AccessKeyID = "PARTNER"
		far := Probe{Region: "us-east-2", Kind: "vpc.ec2", ARN: "arn:aws:ec2:us-east-2:111122223333:vpc/id-3"}
		_, c := start(fake.Fixture{
			AccessKeys: map[string]string{"PARTNER": "555566667777"},
			Resources:  append(alive(ours, far), fake.Resource{ARN: theirs.ARN, Account: "555566667777"}),
		})
		wantStates(t, ask(t, c, ours, theirs, far), Alive, Alive, Alive)
	})
}

func TestAProbeJoinsNoCallThatHasBegun(t *testing.T) {
	for _, name := range oneOfEach {
		bubble(t, name, func(t *testing.T) {
			p := probe(name, "id-1")
			cloud, c := start(fake.Fixture{Latency: latency(2 * time.Second)})
			go func() { wantStates(t, ask(t, c, p), Gone) }()
			time.Sleep(time.Second)
			cloud.Put(fake.Resource{ARN: p.ARN})
			wantStates(t, ask(t, c, p), Alive)
		})
	}
}

func TestLeaving(t *testing.T) {
	leaveAfter := func(t *testing.T, c *Checker, d time.Duration) {
		ctx, cancel := context.WithTimeout(t.Context(), d)
		defer cancel()
		began := time.Now()
		wantStates(t, c.Liveness(ctx, probes("zone.route53", 2)), Unknown, Unknown)
		if took := time.Since(began); took != d {
			t.Errorf("left after %s, want %s", took, d)
		}
	}
	bubble(t, "cancels no other", func(t *testing.T) {
		cloud, c := start(fake.Fixture{Latency: latency(2 * time.Second)})
		// The first list holds the others back, so that they share the second.
		go ask(t, c, probe("zone.route53", "first"))
		time.Sleep(time.Second)
		go leaveAfter(t, c, 2*time.Second)
		wantStates(t, ask(t, c, probe("zone.route53", "id-1")), Gone)
		wantCalls(t, cloud, 2)
	})
	bubble(t, "ends what nobody waits for", func(t *testing.T) {
		cloud, c := start(fake.Fixture{Faults: []fake.Fault{{Service: "route53", Behaviour: fake.EmptyPage}}})
		leaveAfter(t, c, 100*time.Millisecond)
		leaveAfter(t, c, 100*time.Millisecond)
		time.Sleep(time.Minute)
		wantCalls(t, cloud, 1)
	})
}

func TestRoute53IsPacedForTheWholeAccount(t *testing.T) {
	bubble(t, "roles and regions", func(t *testing.T) {
		f, all := fake.Fixture{Resources: alive(probes("zone.route53", 500)...)}, []Probe{}
		for i := range 4 {
			p, role := probe("zone.route53", "dead"), fmt.Sprint("arn:aws:iam::111122223333:role/r", i)
			p.Identity.Roles, p.Region = []aws.Role{{ARN: role}}, fmt.Sprint("eu-west-", i)
			f.Roles, all = append(f.Roles, fake.Role{ARN: role}), append(all, p)
		}
		cloud, c := start(f)
		go func() { wantStates(t, ask(t, c, all...), Gone, Gone, Gone, Gone) }()
		time.Sleep(900 * time.Millisecond)
		for seen := 0; seen < 20; time.Sleep(time.Second) {
			calls := len(cloud.ServiceCalls())
			if calls == seen || calls-seen >= 5 {
				t.Fatalf("%d calls in a second", calls-seen)
			}
			seen = calls
		}
	})
}

func TestLongListsDoNotStarveEachOther(t *testing.T) {
	bubble(t, "zones", func(t *testing.T) {
		_, c := start(fake.Fixture{Resources: alive(probes("zone.route53", 20)...), PageSize: 1})
		for range 20 {
			go func() { wantStates(t, ask(t, c, probe("zone.route53", "dead")), Gone) }()
			time.Sleep(300 * time.Millisecond)
		}
	})
}

func TestARejectedIDLeavesNoOtherCallerUnchecked(t *testing.T) {
	bubble(t, "vpcs", func(t *testing.T) {
		all := probes("vpc.ec2", 40)
		fault := fake.Fault{Service: "ec2", Error: "InvalidParameterValue", Value: "id-30"}
		_, c := start(fake.Fixture{Resources: alive(all...), Faults: []fake.Fault{fault}})
		var callers sync.WaitGroup
		for i, p := range all {
			want := Alive
			if i == 30 {
				want = Unknown
			}
			callers.Go(func() { wantStates(t, ask(t, c, p), want) })
			synctest.Wait() // The first ones use up the burst, and the rest share a call.
		}
		callers.Wait()
	})
}

func TestASmallXRsProbesWaitForNoLargeOnes(t *testing.T) {
	bubble(t, "keys", func(t *testing.T) {
		_, c := start(fake.Fixture{})
		go ask(t, c, probes("key.kms", 500)...)
		time.Sleep(time.Second)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		wantStates(t, c.Liveness(ctx, []Probe{probe("key.kms", "small")}), Gone)
	})
}
