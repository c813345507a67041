package function

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"function-aws-importer/function/tagging"
)

// A search is the lookup for one resource.
type search struct {
	*decision
	identity tagging.Identity
	region   string
	// candidates passed every fence; fenced failed that of the namespace or the scope.
	candidates, fenced, ignored []candidate
}

// lookUp searches each account and region on its own, so that a slow one uses up no other's time.
func (f *Function) lookUp(ctx context.Context, j *job, searches []*search) {
	ctx, cancel := f.withDeadline(ctx)
	defer cancel()
	places := map[[2]string][]*search{}
	for _, s := range searches {
		key := [2]string{s.providerConfigKey(), s.region}
		places[key] = append(places[key], s)
	}
	panics := make(chan string, len(places))
	for _, searches := range places {
		go func() {
			defer func() { panics <- describePanic(recover()) }()
			f.lookUpInOnePlace(ctx, j, searches)
		}()
	}
	failure := ""
	for range len(places) {
		failure += <-panics
	}
	if failure != "" {
		panic(failure) // RunFunction recovers only its own goroutine.
	}
}

func describePanic(cause any) string {
	if cause == nil {
		return ""
	}
	return fmt.Sprintf("%v\n%s", cause, debug.Stack())
}

func (f *Function) lookUpInOnePlace(ctx context.Context, j *job, searches []*search) {
	named := matching(searches, func(s *search) bool { return s.name != "" })
	f.askByName(ctx, j, named)

	owned := matching(searches, func(s *search) bool {
		return s.outcome != outcomeRefused && len(s.candidates) == 0 && (s.pinned || !s.namesItself())
	})
	if len(owned) > 0 && j.xr.owner != "" {
		f.askByOwner(ctx, j, owned, newTakers(j, named))
	}
	for _, s := range searches {
		if s.outcome != outcomeRefused {
			s.conclude(j)
		}
	}
}

func (f *Function) askByName(ctx context.Context, j *job, searches []*search) {
	queries := make([]tagging.Query, len(searches))
	for i, s := range searches {
		queries[i] = s.query(j, tagging.Filter{Key: tagName, Values: []string{s.name}}, tagging.Filter{Key: tagKind, Values: j.kindTags(s.resource)})
	}
	for i, answer := range f.options.Finder.Find(ctx, queries) {
		searches[i].take(j, byName, answer, nil)
	}
}

// askByOwner needs one query for all siblings in a place.
func (f *Function) askByOwner(ctx context.Context, j *job, searches []*search, taken *takers) {
	owners := []string{j.xr.owner}
	if j.xr.formerOwner != "" && j.xr.formerOwner != j.xr.owner {
		owners = append(owners, j.xr.formerOwner)
	}
	answer := f.options.Finder.Find(ctx, []tagging.Query{searches[0].query(j, tagging.Filter{Key: tagOwner, Values: owners})})[0]
	for _, s := range searches {
		s.take(j, byOwner, answer, taken)
	}
}

func (s *search) query(j *job, filters ...tagging.Filter) tagging.Query {
	return tagging.Query{Identity: s.identity, Region: s.region, Filters: append(filters, j.filters...)}
}

func (s *search) take(j *job, by route, answer tagging.Answer, taken *takers) {
	if answer.Err != nil {
		s.refuse(lookupFailed(answer.Err))
		return
	}
	s.route = by
	s.narrow(j, answer.Resources, taken)
}

// withDeadline ends before the caller's deadline, so that the caller gets a result.
func (f *Function) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	timeout := f.options.Timeout
	if deadline, ok := ctx.Deadline(); ok {
		left := time.Until(deadline)
		timeout = min(timeout, left-min(time.Second, left/2))
	}
	return context.WithTimeout(ctx, timeout)
}
