package liveness

import (
	"context"
	"net/http"
	"testing"
	"time"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/fake"
)

// wantAccount wants an error in place of an empty account.
func wantAccount(t *testing.T, c *Checker, id aws.Identity, want string) {
	t.Helper()
	if got, err := c.Account(t.Context(), id, region); got != want || (err != nil) != (want == "") {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAccount(t *testing.T) {
	own := aws.Identity{}
	bubble(t, "is the last role's", func(t *testing.T) {
		cloud, c := start(fake.Fixture{})
		roles := []aws.Role{{ARN: "arn:aws:iam::555566667777:role/a"}, {ARN: "arn:aws:iam::444455556666:role/b"}}
		wantAccount(t, c, aws.Identity{Roles: roles}, "444455556666")
		wantCalls(t, cloud, 0)
	})
	bubble(t, "is kept for each identity, for a while", func(t *testing.T) {
		cloud, c := start(fake.Fixture{AccessKeys: map[string]string{"PARTNER": "555566667777"}})
		for range 2 {
			wantAccount(t, c, own, fake.DefaultAccount)
			wantAccount(t, c, aws.Identity{Keys: aws.Keys{AccessKeyID: "PARTNER"}}, "555566667777")
		}
		wantCalls(t, cloud, 2)
		time.Sleep(accountLasts + time.Millisecond)
		wantAccount(t, c, own, fake.DefaultAccount)
		wantCalls(t, cloud, 3)
	})
	bubble(t, "shares a call that its first caller leaves", func(t *testing.T) {
		cloud, c := start(fake.Fixture{Latency: latency(2 * time.Second)})
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := c.Account(ctx, own, region); err == nil {
			t.Error("waited past its context")
		}
		wantAccount(t, c, own, fake.DefaultAccount)
		wantCalls(t, cloud, 1)
	})
	bubble(t, "is asked for in a region only", func(t *testing.T) {
		cloud, c := start(fake.Fixture{})
		if _, err := c.Account(t.Context(), own, "nowhere"); err == nil {
			t.Error("got no error")
		}
		wantCalls(t, cloud, 0)
	})
	bubble(t, "is never empty", func(t *testing.T) {
		const body = "<GetCallerIdentityResponse><GetCallerIdentityResult><Account/></GetCallerIdentityResult>" +
			"</GetCallerIdentityResponse>"
		wantAccount(t, answering(http.StatusOK, body), own, "")
	})
}

func TestAFailedAccountIsNotAskedForAgainAtOnce(t *testing.T) {
	for fault, calls := range map[fake.Fault]int{
		{Behaviour: fake.EmptyBody}: 3, {Behaviour: fake.Garbled}: 3, {Behaviour: fake.Stall}: 1, {Error: "InvalidClientTokenId"}: 1,
	} {
		bubble(t, fault.Error+string(fault.Behaviour), func(t *testing.T) {
			fault.Service, fault.Times = "sts", calls
			cloud, c := start(fake.Fixture{Faults: []fake.Fault{fault}})
			began := time.Now()
			wantAccount(t, c, aws.Identity{}, "")
			wantAccount(t, c, aws.Identity{}, "")
			wantCalls(t, cloud, calls)
			if took := time.Since(began); took > 5*time.Second {
				t.Errorf("took %s", took)
			}
			time.Sleep(accountFailureLasts + time.Millisecond)
			wantAccount(t, c, aws.Identity{}, fake.DefaultAccount)
		})
	}
}
