package tagging

import "slices"

const (
	// maxSharedListing is the most resources that are expected of a merged listing. Longer ones would time out together.
	maxSharedListing = 10 * pageSize
	// lookAhead keeps a turn's cost the same however long a party's queue is.
	lookAhead = 3 * maxValues
)

// pack takes the tickets for the next listing from the queues: the first party's, and whatever else fits.
func pack(waiting []*party) []*ticket {
	l := waiting[0].lane
	waiting = slices.DeleteFunc(waiting, func(p *party) bool { return p.lane != l })
	chosen := map[string]bool{}
	for _, t := range toWholePages(distinctThatFit(waiting)) {
		chosen[t.key] = true
	}
	var tickets []*ticket
	for _, p := range waiting {
		var passedOver []*ticket
		for _, t := range p.front() {
			if chosen[t.key] {
				tickets = append(tickets, t)
			} else {
				passedOver = append(passedOver, t)
			}
		}
		p.queued = p.queued[len(p.front())-len(passedOver):]
		copy(p.queued, passedOver)
	}
	return tickets
}

// front returns the tickets that may be taken in this turn.
func (p *party) front() []*ticket { return p.queued[:min(len(p.queued), lookAhead)] }

// distinctThatFit returns one ticket for each query that the listing has room for.
func distinctThatFit(waiting []*party) (tickets []*ticket) {
	var filters []Filter
	taken, expected, tolerated := map[string]bool{}, 0, maxSharedListing
	for _, p := range waiting {
		for _, t := range p.front() {
			isFirst := len(tickets) == 0
			fits := isFirst || expected+t.expected <= min(tolerated, t.tolerates()) && canMerge(filters, t.query)
			if fits && !taken[t.key] && t.canBegin() {
				tickets, filters, taken[t.key] = append(tickets, t), merge(filters, t.query), true
				expected, tolerated = expected+t.expected, min(tolerated, t.tolerates())
			}
		}
	}
	return tickets
}

// tolerates returns the length of the longest listing that the ticket shares: that of a full call of its like.
func (t *ticket) tolerates() int { return max(pageSize, maxValues*t.expected) }

// toWholePages leaves the last tickets to the next call, which others can join, if they'd only begin a page.
// Of 13 XRs of 10 resources it keeps 10.
func toWholePages(tickets []*ticket) []*ticket {
	fullness := func(resources int) float64 { return float64(resources) / float64((resources+pageSize-1)/pageSize) }
	best, bestFullness, expected := 0, 0.0, 0
	for i, t := range tickets {
		if expected += t.expected; fullness(expected) >= bestFullness {
			best, bestFullness = i, fullness(expected)
		}
	}
	return tickets[:best+1]
}
