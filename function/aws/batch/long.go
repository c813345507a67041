package batch

import (
	"errors"
	"slices"
)

// A name may have thousands of namesakes, and nothing shows that beforehand. So a merged listing that runs far
// past its expected length is given up. Its tickets go back to the queue, and those with long answers now expect so
// much that each gets a listing to itself. The Batcher remembers the sizes for the next time that they are asked.
//
// For example, one call asks for "main", which 5,000 resources have, and for "shop", which one has. After 11 pages
// of 100 the listing is given up. Then "shop" takes one call, and all who ask for "main" share one listing of 50.

// maxLongAnswers is how many sizes are remembered.
const maxLongAnswers = 1000

var errOverlong = errors.New("a merged listing is far longer than expected")

// isOverlong reports whether the listing should be given up, now that it has so many items.
func (l *listing[I]) isOverlong(items int) bool {
	return len(l.distinct) > 1 && items > sizeOf(l.distinct)+l.shape.maxSharedItems() && len(l.longAnswers()) > 0
}

// longAnswers returns the sizes of the answers that exceed their caller's estimate by a question's share of a full listing.
func (l *listing[I]) longAnswers() map[questionKey]int {
	surplus := l.shape.maxSharedItems() / l.shape.Values
	sizes := map[questionKey]int{}
	for _, t := range l.distinct {
		if size := len(l.matches[t.key]); size >= t.Expected+surplus {
			sizes[t.key] = size
		}
	}
	return sizes
}

// requeue puts the tickets of an overlong listing back at the front of their parties.
func (b *Batcher[I]) requeue(l *listing[I]) {
	for _, t := range slices.Backward(l.tickets) {
		if !t.hasLeft {
			t.listing = nil
			t.party.queued = slices.Insert(t.party.queued, 0, t)
		}
	}
	sizes := l.longAnswers()
	for key := range sizes {
		// The true size is unknown, and this one leaves no room for another question.
		sizes[key] = l.shape.maxSharedItems()
	}
	b.expect(l.queue, sizes)
}

// rememberSizes replaces what was known of the answers of a complete listing.
func (b *Batcher[I]) rememberSizes(l *listing[I]) {
	for _, t := range l.distinct {
		b.longAnswers.Remove(t.key)
	}
	b.expect(l.queue, l.longAnswers())
}

// expect applies the sizes to the tickets that are queued, and to those to come.
func (b *Batcher[I]) expect(q *queue[I], sizes map[questionKey]int) {
	if len(sizes) == 0 {
		return
	}
	for key, size := range sizes {
		b.longAnswers.Add(key, size)
	}
	for _, p := range q.parties {
		for _, t := range p.queued {
			t.size = max(t.size, sizes[t.key])
		}
		p.request.asksFor(sizeOf(p.queued))
	}
}

// learnFromBlockers sizes the party's request by the listings that it waits for, since its own answers will be as long.
func (p *party[I]) learnFromBlockers() {
	for _, t := range p.front() {
		if l := t.blocker(); l != nil {
			p.request.asksFor(len(l.matches[t.key]))
		}
	}
}
