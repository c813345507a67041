package tagging

import "slices"

// A name may have thousands of namesakes, and nothing shows that beforehand. Such a
// query is listed apart from then on, so that it holds up no other and all who ask it share one listing.

const (
	// surplus is how much longer than expected an answer must be to count as long.
	surplus = maxSharedListing / maxValues
	// maxLongAnswers is how many are remembered.
	maxLongAnswers = 1000
)

// An overlong ends a merged listing early. It has a size to expect for each long answer, by its query's key.
type overlong map[string]int

func (overlong) Error() string { return "a merged listing is far longer than expected" }

// count takes the resources that a page has added to the listing.
func (l *listing) count(added []Resource) {
	l.finder.mu.Lock()
	defer l.finder.mu.Unlock()
	for _, t := range l.distinct {
		for _, r := range added {
			if t.query.matches(r) {
				l.seen[t.key]++
			}
		}
	}
	for _, t := range l.tickets {
		t.request.AsksFor(l.seen[t.key]) // A long answer must not take the small requests' turns.
	}
}

// checkLength takes the number of resources that have been listed so far.
func (l *listing) checkLength(listed int) error {
	if listed <= expectedOf(l.distinct)+maxSharedListing || len(l.distinct) == 1 {
		return nil
	}
	long := overlong{}
	for key := range l.longAnswers() {
		long[key] = maxSharedListing
	}
	if len(long) == 0 {
		return nil
	}
	return long
}

// longAnswers returns their sizes so far, by the query's key.
func (b *batch) longAnswers() map[string]int {
	sizes := map[string]int{}
	for _, t := range b.distinct {
		if b.seen[t.key] >= t.query.Expected+surplus {
			sizes[t.key] = b.seen[t.key]
		}
	}
	return sizes
}

// requeue puts the tickets of an overlong listing back at the front.
func (f *Finder) requeue(b *batch, long overlong) {
	for _, t := range slices.Backward(b.tickets) {
		if !t.left {
			t.batch, t.queued = nil, slices.Insert(t.queued, 0, t)
		}
	}
	f.expect(b.quota, long)
}

func (f *Finder) noteLongAnswers(b *batch) {
	for _, t := range b.distinct {
		f.longAnswers.Remove(t.key)
	}
	f.expect(b.quota, b.longAnswers())
}

// expect applies the sizes to the tickets that are queued, and to those to come.
func (f *Finder) expect(q *quota, sizes map[string]int) {
	if len(sizes) == 0 {
		return
	}
	for key, size := range sizes {
		f.longAnswers.Add(key, size)
	}
	for _, p := range q.parties {
		for _, t := range p.queued {
			t.expected = max(t.expected, sizes[t.key])
		}
		p.request.AsksFor(expectedOf(p.queued))
	}
}
