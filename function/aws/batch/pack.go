package batch

import "slices"

// maxSharedPages is the longest that a merged listing is planned to be. In a longer one, all would time out together.
const maxSharedPages = 10

// maxSharedItems is the number of items on maxSharedPages.
func (s Shape) maxSharedItems() int { return maxSharedPages * s.PageSize }

// pack removes the tickets for the next listing from their parties: the first party's, and whatever else fits.
func (b *Batcher[Q, I]) pack(waiting []*party[Q, I]) (tickets []*ticket[Q, I]) {
	lane := waiting[0].lane
	waiting = slices.DeleteFunc(waiting, func(p *party[Q, I]) bool { return p.lane != lane })
	chosen := b.choose(waiting)
	for _, p := range waiting {
		var passedOver []*ticket[Q, I]
		for _, t := range p.front() {
			if chosen[t.key] {
				tickets = append(tickets, t)
			} else {
				passedOver = append(passedOver, t)
			}
		}
		// The tickets that were passed over move up to close the gap, so that the rest of a long queue isn't copied.
		p.queued = p.queued[len(p.front())-len(passedOver):]
		copy(p.queued, passedOver)
	}
	return tickets
}

// choose returns the questions that the next listing has room for.
func (b *Batcher[Q, I]) choose(waiting []*party[Q, I]) map[questionKey]bool {
	var call Call[Q, I]
	chosen := map[questionKey]bool{}
	items, maxItems := 0, waiting[0].shape.maxSharedItems()
	for _, p := range waiting {
		for _, t := range p.front() {
			switch {
			case chosen[t.key], !t.canBegin():
				continue
			case call == nil:
				call = b.api.NewCall(t.question)
			case items+t.expected <= min(maxItems, t.longestListing()) && call.Fits(t.question):
				call.Add(t.question)
			default:
				continue
			}
			chosen[t.key] = true
			items += t.expected
			maxItems = min(maxItems, t.longestListing())
		}
	}
	return chosen
}

// longestListing returns the most items that a listing with this ticket may be expected to have, so that a short
// answer never waits for a long one. The bound is what a call full of such questions would list, and at least a
// page. With 20 questions to a call, a ticket that expects 10 items joins no listing of more than 200.
func (t *ticket[Q, I]) longestListing() int {
	return max(t.traits.Shape.PageSize, t.traits.Shape.Questions*t.expected)
}
