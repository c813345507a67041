package tagging

import (
	"maps"
	"slices"
)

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

// checkLength takes what has been listed so far.
func (l *listing) checkLength(found map[string]Resource) error {
	excess := len(found) - expectedOf(l.distinct)
	if excess > pageSize {
		for _, p := range l.parties {
			p.request.AsksFor(len(found)) // It must not take the small requests' turns.
		}
	}
	if excess <= maxSharedListing || len(l.distinct) == 1 || l.isWeighed {
		return nil
	}
	l.isWeighed = true
	long := overlong{}
	for key := range l.longAnswersAmong(l.answers(slices.Collect(maps.Values(found)), nil)) {
		long[key] = maxSharedListing
	}
	if len(long) == 0 {
		return nil
	}
	return long
}

func (b *batch) longAnswersAmong(answers map[string]Answer) map[string]int {
	sizes := map[string]int{}
	for _, t := range b.distinct {
		if size := len(answers[t.key].Resources); size >= t.query.Expected+surplus {
			sizes[t.key] = size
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

func (f *Finder) noteLongAnswers(b *batch, answers map[string]Answer) {
	for _, t := range b.distinct {
		f.longAnswers.Remove(t.key)
	}
	f.expect(b.quota, b.longAnswersAmong(answers))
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
