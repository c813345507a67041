package batch

import (
	"context"
	"errors"
	"fmt"

	"function-aws-importer/function/aws"
)

const (
	// MaxPages is the most pages of one listing.
	MaxPages = 1000
	// MaxBarrenPages is the most pages in a row with nothing new. AWS may send empty pages, so only a long run is a fault.
	MaxBarrenPages = 100
)

// These errors end a listing although no call failed.
var (
	ErrPageLimit = errors.New("too many pages")
	ErrEndless   = errors.New("endless listing")
	ErrPanic     = errors.New("panic")
)

// list fills the listing's matches, and returns nil only if they are complete.
func (b *Batcher[I]) list(ctx context.Context, l *listing[I]) (err error) {
	defer func() {
		// No caller's recovery covers this goroutine, so a panic would end the process.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrPanic, cause)
		}
	}()
	for attempt := 1; ; attempt++ {
		err = b.readPages(ctx, l)
		if !aws.IsPageTokenExpired(err) || attempt == maxAttempts {
			return err
		}
		b.pause(l)
	}
}

// readPages reads from the first page to the last. The SDK's paginators
// won't do, because they end on a repeated token as if the listing were complete.
func (b *Batcher[I]) readPages(ctx context.Context, l *listing[I]) error {
	b.mu.Lock()
	l.matches = map[questionKey][]I{}
	b.mu.Unlock()
	var token *string
	seenIDs, seenTokens := map[string]bool{}, map[string]bool{}
	for pages, barren := 1, 0; ; pages++ {
		page, err := b.fetch(ctx, l, token)
		if err != nil {
			return err
		}
		barren++
		var added []I
		for _, item := range page.Items {
			if !seenIDs[item.ID()] {
				seenIDs[item.ID()] = true
				added = append(added, item)
				barren = 0
			}
		}
		b.addMatches(l, added)
		switch {
		case page.Next == "", l.shape.Unique && len(l.matches) == len(l.distinct):
			return nil
		case seenTokens[page.Next], barren == MaxBarrenPages:
			return ErrEndless
		case l.isOverlong(len(seenIDs)):
			return errOverlong
		case pages == MaxPages:
			return ErrPageLimit
		}
		seenTokens[page.Next] = true
		token = &page.Next
		b.pause(l)
	}
}

// addMatches files each item under the questions that it answers.
func (b *Batcher[I]) addMatches(l *listing[I], items []I) {
	added := map[questionKey][]I{}
	for _, t := range l.distinct {
		for _, item := range items {
			if passes(item, t.Filters) {
				added[t.key] = append(added[t.key], item)
			}
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, matches := range added {
		l.matches[key] = append(l.matches[key], matches...)
	}
	for _, t := range l.tickets {
		// A request with a long answer counts as a large one, so that it doesn't take the small requests' turns.
		t.party.request.asksFor(len(l.matches[t.key]))
	}
}

// pause asks for the listing's next turn.
func (b *Batcher[I]) pause(l *listing[I]) {
	b.mu.Lock()
	defer b.mu.Unlock()
	l.isPaused = true
	b.wake(l.queue)
}
