package liveness

import (
	"context"
	"fmt"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/service/sts"

	"function-aws-importer/function/aws/tagging"
)

const (
	accountTimeout = 5 * time.Second
	// The function's own credentials can be bound to another role while it runs.
	accountLasts        = time.Hour
	accountFailureLasts = 30 * time.Second
	maxAccounts         = 4096
)

var stsService = service{name: "sts", rate: 50, burst: 20}

// Account returns the identity's AWS account: that of its last role, or else what STS says.
// An error may quote AWS, whose text differs each time.
func (c *Checker) Account(ctx context.Context, id tagging.Identity, region string) (string, error) {
	if account := c.knownAccount(id); account != "" {
		return account, nil
	}
	if !tagging.IsRegion(region) {
		return "", fmt.Errorf("%.40q is not an AWS region", region)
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

// knownAccount is empty if it would take a call.
func (c *Checker) knownAccount(id tagging.Identity) string {
	if len(id.Roles) > 0 {
		if role, err := arn.Parse(id.Roles[len(id.Roles)-1].ARN); err == nil && role.AccountID != "" {
			return role.AccountID
		}
	}
	account, _ := c.accounts.get(id.Fingerprint())
	return account
}

func (c *Checker) askAccount(key string, id tagging.Identity, region string) (string, error) {
	// Another call may have ended since this caller looked.
	account := c.knownAccount(id)
	if account != "" {
		return account, nil
	}
	if err, failed := c.accountFailures.get(key); failed {
		return "", err
	}
	// The context belongs to no caller, so that one who leaves cancels no other.
	ctx, cancel := context.WithTimeout(context.Background(), accountTimeout)
	defer cancel()
	to := endpoint{service: stsService, identity: id, region: region}
	err := c.caller.wait(ctx, to)
	if err == nil {
		err = c.caller.call(ctx, to, func(cfg aws.Config) (err error) {
			account, err = getCallerIdentity(ctx, cfg)
			return err
		})
	}
	if err != nil {
		err = fmt.Errorf("sts:GetCallerIdentity failed in %s: %w", region, err)
		c.accountFailures.put(key, err)
		return "", err
	}
	c.accounts.put(id.Fingerprint(), account)
	return account, nil
}

func getCallerIdentity(ctx context.Context, cfg aws.Config) (string, error) {
	out, err := sts.NewFromConfig(cfg).GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err != nil {
		return "", err
	}
	if aws.ToString(out.Account) == "" {
		return "", errUnreadable
	}
	return *out.Account, nil
}
