package liveness

import (
	"context"
	"fmt"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/prometheus/client_golang/prometheus"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

var stsService = service{name: "sts", rate: 50, burst: 20}

// A caller asks one region's STS which account an identity is in.
type caller struct {
	identity aws.Identity
	region   string
}

type accountID string

func (a accountID) ID() string { return string(a) }

// An stsAdapter is the batch.API of GetCallerIdentity. Nothing is merged, but the calls are paced and retried like all others.
type stsAdapter struct {
	configs aws.ConfigSource
	calls   *prometheus.CounterVec
}

func (stsAdapter) Describe(c caller) (batch.Traits, error) {
	if !aws.IsRegion(c.region) {
		return batch.Traits{}, fmt.Errorf("%.40q is not an AWS region", c.region)
	}
	lane := batch.Lane{Identity: c.identity.Fingerprint(), Region: c.region}
	return batch.Traits{Quota: stsService.quota("", c.region), Lane: lane, Shape: single.shape()}, nil
}

func (stsAdapter) Matches(caller, accountID) bool { return true }

func (a stsAdapter) NewCall(c caller) batch.Call[caller, accountID] { return stsCall{a, c} }

type stsCall struct {
	stsAdapter
	caller
}

func (stsCall) Fits(caller) bool { return false }
func (stsCall) Add(caller)       {}

func (c stsCall) Fetch(ctx context.Context, _ *string) (batch.Page[accountID], error) {
	out, err := sts.NewFromConfig(c.configs.Config(c.identity, c.region)).GetCallerIdentity(ctx, &sts.GetCallerIdentityInput{})
	if err == nil && sdk.ToString(out.Account) == "" {
		err = aws.ErrUnreadable
	}
	c.calls.WithLabelValues(stsService.name, string(aws.Classify(err))).Inc()
	if err != nil {
		return batch.Page[accountID]{}, err
	}
	return batch.Page[accountID]{Items: []accountID{accountID(*out.Account)}}, nil
}
