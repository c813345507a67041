package batch

import "slices"

// maxSharedPages is the longest that a merged listing is planned to be. In a longer one, all would time out together.
const maxSharedPages = 10

// maxSharedItems is the number of items on maxSharedPages.
func (s Shape) maxSharedItems() int { return maxSharedPages * s.PageSize }

// pack removes the tickets for the next listing from their parties: the first party's, and whatever else fits.
func pack[I Item](waiting []*party[I]) (tickets []*ticket[I]) {
	lane := waiting[0].lane
	waiting = slices.DeleteFunc(waiting, func(p *party[I]) bool { return p.lane != lane })
	chosen := choose(waiting)
	for _, p := range waiting {
		var passedOver []*ticket[I]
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
func choose[I Item](waiting []*party[I]) map[questionKey]bool {
	var call union
	chosen := map[questionKey]bool{}
	items, maxItems := 0, waiting[0].shape.maxSharedItems()
	for _, p := range waiting {
		for _, t := range p.front() {
			isShortEnough := items+t.size <= min(maxItems, t.longestListing())
			fits := len(chosen) == 0 || isShortEnough && call.fits(t.Filters, t.Shape.Values)
			if fits && !chosen[t.key] && t.canBegin() {
				chosen[t.key] = true
				call.add(t.Filters)
				items += t.size
				maxItems = min(maxItems, t.longestListing())
			}
		}
	}
	return chosen
}

// longestListing returns the most items that a listing with this ticket may be expected to have, so that a short
// answer never waits for a long one. The bound is what a call full of such questions would list, and at least a
// page. With 20 values to a filter, a ticket that expects 10 items joins no listing of more than 200.
func (t *ticket[I]) longestListing() int {
	return max(t.Shape.PageSize, t.Shape.Values*t.size)
}
