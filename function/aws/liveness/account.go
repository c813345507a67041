package liveness

import (
	"context"
	"fmt"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/jellydator/ttlcache/v3"

	"function-aws-importer/function/aws"
)

const (
	accountTimeout = 5 * time.Second
	// An account is forgotten after a while, because the function's own credentials can be bound to another role.
	accountLasts        = time.Hour
	accountFailureLasts = 30 * time.Second
	maxAccounts         = 4096
)

// callerIdentity is an operation so that its calls are paced and retried like all others. Its one sighting is the account.
var callerIdentity = &operation{
	service: service{name: "sts", rate: 50, burst: 20},
	action:  "GetCallerIdentity",
	form:    single,
	fetch:   getCallerIdentity,
}

// Account returns the identity's AWS account: that of its last role, or else what STS says.
// An error may quote AWS, whose text differs each time.
func (c *Checker) Account(ctx context.Context, id aws.Identity, region string) (string, error) {
	if account := c.knownAccount(id); account != "" {
		return account, nil
	}
	// One region's STS may be out of reach while another's is not.
	key := id.Fingerprint() + region
	shared := c.accountCalls.DoChan(key, func() (any, error) { return c.askAccount(key, id, region) })
	select {
	case answer := <-shared:
		return answer.Val.(string), answer.Err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// knownAccount returns the identity's account, or nothing if finding the account would take a call.
func (c *Checker) knownAccount(id aws.Identity) string {
	if account := id.Account(); account != "" {
		return account
	}
	if found := c.accounts.Get(id.Fingerprint()); found != nil {
		return found.Value()
	}
	return ""
}

func (c *Checker) askAccount(key string, id aws.Identity, region string) (string, error) {
	// Another call may have ended since this caller looked.
	if account := c.knownAccount(id); account != "" {
		return account, nil
	}
	if failure := c.accountFailures.Get(key); failure != nil {
		return "", failure.Value()
	}
	// The context belongs to no caller, so that a caller who leaves cancels no other.
	ctx, cancel := context.WithTimeout(context.Background(), accountTimeout)
	defer cancel()
	outcome := c.batcher.Ask(ctx, []question{c.question(target{operation: callerIdentity}, id, region)})[0]
	if outcome.Err != nil {
		err := fmt.Errorf("sts:GetCallerIdentity failed in %.40s: %w", region, outcome.Err)
		c.accountFailures.Set(key, err, ttlcache.DefaultTTL)
		return "", err
	}
	account := outcome.Items[0].id
	c.accounts.Set(id.Fingerprint(), account, ttlcache.DefaultTTL)
	return account, nil
}

func getCallerIdentity(ctx context.Context, cfg sdk.Config, _ request) (page, error) {
	out, err := sts.NewFromConfig(cfg).GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err != nil {
		return page{}, err
	}
	return pageOf([]*string{out.Account}, nil, func(account *string) (*string, State) { return account, Alive })
}
