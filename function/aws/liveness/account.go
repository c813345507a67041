package liveness

import (
	"context"
	"fmt"
	"time"

	"github.com/jellydator/ttlcache/v3"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/singleflight"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

const (
	accountTimeout = 5 * time.Second
	// An account is forgotten after a while, because the function's own credentials can be bound to another role.
	accountLasts        = time.Hour
	accountFailureLasts = 30 * time.Second
	maxAccounts         = 4096
)

// accounts remembers what STS has said.
type accounts struct {
	sts *batch.Batcher[caller, accountID]
	// found is by the identity's fingerprint.
	found *ttlcache.Cache[string, string]
	// failures are by fingerprint and region, since one region's STS may be out of reach while another's is not.
	failures *ttlcache.Cache[string, error]
	// underWay lets a caller join a call that has begun, which the batcher never does. An account is never stale so soon.
	underWay singleflight.Group
}

func newAccounts(configs aws.ConfigSource, calls *prometheus.CounterVec) *accounts {
	return &accounts{
		sts:      batch.New(stsAdapter{configs: configs, calls: calls}, nil),
		found:    newMemory[string, string](maxAccounts, accountLasts),
		failures: newMemory[string, error](maxAccounts, accountFailureLasts),
	}
}

// Account returns the identity's AWS account: that of its last role, or else what STS says.
// An error may quote AWS, whose text differs each time.
func (c *Checker) Account(ctx context.Context, id aws.Identity, region string) (string, error) {
	if account := c.accounts.known(id); account != "" {
		return account, nil
	}
	key := id.Fingerprint() + region
	shared := c.accounts.underWay.DoChan(key, func() (any, error) { return c.accounts.ask(key, id, region) })
	select {
	case answer := <-shared:
		return answer.Val.(string), answer.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// known returns the identity's account, or nothing if finding the account would take a call.
func (a *accounts) known(id aws.Identity) string {
	if account := id.Account(); account != "" {
		return account
	}
	if found := a.found.Get(id.Fingerprint()); found != nil {
		return found.Value()
	}
	return ""
}

func (a *accounts) ask(key string, id aws.Identity, region string) (string, error) {
	// Another call may have ended since this caller looked.
	if account := a.known(id); account != "" {
		return account, nil
	}
	if failure := a.failures.Get(key); failure != nil {
		return "", failure.Value()
	}
	// The context belongs to no caller, so that a caller who leaves cancels no other.
	ctx, cancel := context.WithTimeout(context.Background(), accountTimeout)
	defer cancel()
	outcome := a.sts.Ask(ctx, []caller{{identity: id, region: region}})[0]
	if outcome.Err != nil {
		err := fmt.Errorf("sts:GetCallerIdentity failed in %.40s: %w", region, outcome.Err)
		a.failures.Set(key, err, ttlcache.DefaultTTL)
		return "", err
	}
	account := outcome.Items[0].ID()
	a.found.Set(id.Fingerprint(), account, ttlcache.DefaultTTL)
	return account, nil
}
