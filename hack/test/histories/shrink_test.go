package histories

import "slices"

// shrink returns the simplest history that it can find which still fails.
func shrink(h history, fails func(history) bool) history {
	for {
		candidates := h.simpler()
		i := slices.IndexFunc(candidates, fails)
		if i < 0 {
			return h
		}
		h = candidates[i]
	}
}

// simpler returns the histories that differ in one way, the biggest cuts first.
func (h history) simpler() (all []history) {
	try := func(change func(*history)) {
		c := h
		c.templates, c.steps = slices.Clone(h.templates), slices.Clone(h.steps)
		change(&c)
		if c.setup != h.setup || c.endsAbruptly != h.endsAbruptly ||
			!slices.Equal(c.templates, h.templates) || !slices.Equal(c.steps, h.steps) {
			all = append(all, c)
		}
	}
	for i := range h.steps {
		try(func(c *history) { c.steps = slices.Delete(c.steps, i, i+1) })
	}
	for i := range h.templates {
		try(func(c *history) { c.dropTemplate(i) })
	}
	try(func(c *history) { c.endsAbruptly = false })
	for _, change := range simplerSetups {
		try(func(c *history) { change(&c.setup) })
	}
	for i := range h.templates {
		for _, change := range simplerTemplates {
			try(func(c *history) { change(&c.templates[i]) })
		}
	}
	for i := range h.steps {
		try(func(c *history) { c.steps[i].turns = untilSettled })
	}
	return all
}

func (h *history) dropTemplate(i int) {
	if len(h.templates) == 1 {
		return
	}
	h.templates = slices.Delete(h.templates, i, i+1)
	for j := range h.steps {
		if h.steps[j].template > i {
			h.steps[j].template--
		}
	}
}

var simplerSetups = []func(*setup){
	func(s *setup) { s.hasNeighbours = false },
	func(s *setup) { s.shape = plain },
	func(s *setup) { s.childNaming, s.childStage = generated, 0 },
	func(s *setup) { s.crossplane1 = false },
	func(s *setup) { s.specNamesRegions = false },
	func(s *setup) { s.unlisted = nil },
	func(s *setup) { s.partnerIsHidden = false },
	func(s *setup) { s.noScope = false },
	func(s *setup) { s.hasLookupRole = false },
	func(s *setup) { s.hasSSMCarrier = false },
}

var simplerTemplates = []func(*template){
	func(t *template) { t.kind = vpc },
	func(t *template) { t.naming = generated },
	func(t *template) { t.level = 0 },
	func(t *template) { t.stage = 0 },
	func(t *template) { t.region = 0 },
	func(t *template) { t.userTags = 0 },
	func(t *template) { t.inPartner = false },
	func(t *template) { t.orphan = false },
	func(t *template) { t.frozen = false },
	func(t *template) { t.pinned = false },
	func(t *template) { t.absent = false },
}
