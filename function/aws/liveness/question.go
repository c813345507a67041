package liveness

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

const (
	// The liveness policy is optional, so a denial is remembered. Otherwise each import would add one to the account's log.
	denialLasts = 5 * time.Minute
	maxDenials  = 20_000
)

var errBadProbe = errors.New("no such region, or no such resource in it")

type question = batch.Question[sighting]

// A denial is a call that AWS refused. Only the denial of a single operation has an id.
type denial struct {
	lane batch.Lane
	id   string
}

// question asks the target's service about the target. A target with no id matches whatever the service lists.
func (c *Checker) question(t target, id aws.Identity, region string) question {
	op := t.operation
	// Any region but the resource's own would say that the resource is gone.
	if op == nil || !aws.IsRegion(region) || cmp.Or(t.region, region) != region {
		return question{Err: errBadProbe}
	}
	q := question{
		// All unknown accounts share one quota.
		Quota: op.service.quota(cmp.Or(t.account, c.knownAccount(id)), region),
		Lane:  batch.Lane{Identity: id.Fingerprint(), Region: region, Operation: op.permission()},
		Shape: op.form.shape(),
	}
	if t.id != "" {
		q.Filters = []batch.Filter{{Key: "id", Values: []string{t.id}}}
	}
	key := denial{lane: q.Lane}
	if op.form == single {
		key.id = t.id
	}
	q.Err = c.recentDenial(key)
	q.Fetch = func(ctx context.Context, filters []batch.Filter, token *string) (page, error) {
		// A denial may have come while the question was queued.
		if err := c.recentDenial(key); err != nil {
			return page{}, err
		}
		p, err := op.call(ctx, c.configs.Config(id, region), filters, token)
		c.calls.WithLabelValues(op.service.name, string(aws.Classify(err))).Inc()
		if aws.FailureOf(err) == aws.Denial {
			c.denials.Set(key, err, ttlcache.DefaultTTL)
		}
		return p, err
	}
	return q
}

func (c *Checker) recentDenial(key denial) error {
	if denied := c.denials.Get(key); denied != nil {
		return denied.Value()
	}
	return nil
}
