package tagging

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/types"
)

const (
	maxPages = 1000
	// AWS may send empty pages with tokens, so only a long run of them is a fault.
	maxBarrenPages = 100
	// maxAttempts bounds the retries of faults other than throttling and stalls.
	maxAttempts  = 3
	stallAfter   = 10 * time.Second
	firstBackoff = 100 * time.Millisecond
	maxBackoff   = 2 * time.Second
)

// A listing is the calls for one batch. The SDK's paginator is not used: it
// ends on a repeated token as if the listing were complete.
type listing struct {
	*batch
	finder *Finder
	client api.GetResourcesAPIClient
	// hasAsked is true until the first turn has come, which a batch asks for when it is made.
	hasAsked bool
}

func (f *Finder) list(b *batch) (resources []Resource, err error) {
	defer func() {
		// No caller's recovery covers this goroutine.
		if recover() != nil {
			resources, err = nil, errPanic
		}
	}()
	first := b.tickets[0].query
	l := &listing{batch: b, finder: f, client: f.connect(first.Identity, first.Region), hasAsked: true}
	for range maxAttempts {
		if resources, err = l.allPages(); errorCode(err) != codeTokenExpired {
			break
		}
	}
	return resources, err
}

func (l *listing) allPages() ([]Resource, error) {
	in := api.GetResourcesInput{ResourcesPerPage: aws.Int32(pageSize)}
	var filters []Filter
	for _, t := range l.distinct {
		filters = merge(filters, t.query)
	}
	for _, f := range filters {
		in.TagFilters = append(in.TagFilters, types.TagFilter{Key: &f.Key, Values: f.Values})
	}
	found, tokens := map[string]Resource{}, map[string]bool{}
	for barren := 0; barren < maxBarrenPages; barren++ {
		if len(tokens) == maxPages {
			return nil, errPageLimit
		}
		page, err := l.page(in)
		if err != nil {
			return nil, err
		}
		var added []Resource
		for _, m := range page.ResourceTagMappingList {
			r := resourceOf(m)
			if _, seen := found[r.ARN]; !seen {
				added, barren = append(added, r), -1
			}
			found[r.ARN] = r
		}
		l.count(added)
		token := aws.ToString(page.PaginationToken)
		if token == "" {
			return slices.SortedFunc(maps.Values(found), byARN), nil
		}
		if tokens[token] {
			break
		}
		if err := l.checkLength(len(found)); err != nil {
			return nil, err
		}
		tokens[token], in.PaginationToken = true, &token
	}
	return nil, errEndless
}

func (l *listing) page(in api.GetResourcesInput) (*api.GetResourcesOutput, error) {
	faults, expiries := 0, 0
	for backoff := firstBackoff; ; backoff = min(2*backoff, maxBackoff) {
		began := time.Now()
		if err := l.awaitTurn(); err != nil {
			return nil, err
		}
		page, err := l.call(in)
		result := classify(err)
		l.finder.metrics.calls.WithLabelValues(l.tickets[0].query.Region, string(result)).Inc()
		switch result {
		case succeeded:
			l.finder.mu.Lock()
			l.paging, l.askedAt = l.paging+time.Since(began), time.Time{}
			l.finder.mu.Unlock()
			return page, nil
		case denied, cancelled:
			return nil, err
		case rejected:
			if expiries++; !errors.Is(err, errSessionDropped) || expiries == maxAttempts {
				return nil, err
			}
		case failed:
			if faults++; faults == maxAttempts {
				return nil, err
			}
		case throttled:
			// Others use the quota too: give up a turn, which slows the whole account.
			l.quota.limiter.Reserve()
		case stalled:
		}
		l.finder.mu.Lock()
		l.lastErr = err
		l.finder.mu.Unlock()
		select {
		case <-time.After(backoff/2 + rand.N(backoff/2)):
		case <-l.ctx.Done():
			return nil, err
		}
	}
}

func (l *listing) awaitTurn() error {
	if !l.hasAsked {
		l.finder.mu.Lock()
		l.isPaused = true
		l.finder.wake(l.quota)
		l.finder.mu.Unlock()
	}
	l.hasAsked = false
	select {
	case <-l.turn:
		return nil
	case <-l.ctx.Done():
		return l.ctx.Err()
	}
}

func (l *listing) call(in api.GetResourcesInput) (*api.GetResourcesOutput, error) {
	ctx, cancel := context.WithTimeout(l.ctx, stallAfter)
	defer cancel()
	page, err := l.client.GetResources(ctx, &in)
	if err != nil {
		return nil, err
	}
	// The SDK reads an empty 200 as a success; AWS always sends the list.
	nameless := func(m types.ResourceTagMapping) bool { return aws.ToString(m.ResourceARN) == "" }
	if page == nil || page.ResourceTagMappingList == nil || slices.ContainsFunc(page.ResourceTagMappingList, nameless) {
		return nil, errUnreadable
	}
	return page, nil
}

func resourceOf(m types.ResourceTagMapping) Resource {
	r := Resource{ARN: *m.ResourceARN, Tags: make(map[string]string, len(m.Tags))}
	for _, tag := range m.Tags {
		r.Tags[aws.ToString(tag.Key)] = aws.ToString(tag.Value)
	}
	return r
}
