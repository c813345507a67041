package liveness

import (
	"context"
	"errors"
	"time"

	"github.com/jellydator/ttlcache/v3"
	"github.com/prometheus/client_golang/prometheus"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

const (
	// The liveness policy is optional, so a denial is remembered. Otherwise each import would add one to the account's log.
	denialLasts = 5 * time.Minute
	maxDenials  = 20_000
)

var errBadProbe = errors.New("the probe names no resource in its region")

// A question is a Probe whose ARN has been read.
type question struct {
	target   target
	identity aws.Identity
	region   string
	// account names whose quota the call uses. All unknown accounts share one quota.
	account string
}

func (q question) lane() batch.Lane {
	return batch.Lane{Identity: q.identity.Fingerprint(), Region: q.region, Operation: q.target.operation.permission()}
}

// A denial is a call that AWS refused. Only the denial of a single operation has an id.
type denial struct {
	lane batch.Lane
	id   string
}

func (q question) denial() denial {
	if q.target.operation.form == single {
		return denial{lane: q.lane(), id: q.target.id}
	}
	return denial{lane: q.lane()}
}

// An adapter is the batch.API of all the operations in the table of kinds.
type adapter struct {
	configs aws.ConfigSource
	calls   *prometheus.CounterVec
	// denials has the error of each recent denial.
	denials *ttlcache.Cache[denial, error]
}

func (a adapter) Describe(q question) (batch.Traits, error) {
	op := q.target.operation
	// Any region but the resource's own would say that the resource is gone.
	isElsewhere := q.target.region != "" && q.target.region != q.region
	if op == nil || !aws.IsRegion(q.region) || isElsewhere {
		return batch.Traits{}, errBadProbe
	}
	if denied := a.denials.Get(q.denial()); denied != nil {
		return batch.Traits{}, denied.Value()
	}
	return batch.Traits{Quota: op.service.quota(q.account, q.region), Lane: q.lane(), Shape: op.form.shape(), Key: q.target.id}, nil
}

func (adapter) Matches(q question, s sighting) bool { return q.target.id == s.id }

func (a adapter) NewCall(first question) batch.Call[question, sighting] {
	return &call{adapter: a, first: first, ids: []string{first.target.id}}
}

// A call asks one operation about some ids. The first question says which operation, where, and as whom.
type call struct {
	adapter
	first question
	ids   []string
}

func (c *call) Fits(question) bool {
	return len(c.ids) < c.first.target.operation.form.shape().Questions
}

func (c *call) Add(q question) { c.ids = append(c.ids, q.target.id) }

func (c *call) Fetch(ctx context.Context, token *string) (page, error) {
	// A denial may have come while the questions were queued.
	if denied := c.denials.Get(c.first.denial()); denied != nil {
		return page{}, denied.Value()
	}
	op := c.first.target.operation
	r := request{ids: c.ids, token: token}
	p, err := op.fetch(ctx, c.configs.Config(c.first.identity, c.first.region), r)
	if op.notFound != "" && aws.ServiceCode(err) == op.notFound {
		p, err = r.only(Gone), nil
	}
	c.calls.WithLabelValues(op.service.name, string(aws.Classify(err))).Inc()
	if aws.FailureOf(err) == aws.Denial {
		c.denials.Set(c.first.denial(), err, ttlcache.DefaultTTL)
	}
	return p, err
}
