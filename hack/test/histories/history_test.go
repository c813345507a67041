package histories

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// A history is plain data, so that it can be played again and shrunk.
type history struct {
	setup     setup
	templates []template
	steps     []step
	// endsAbruptly means that the cluster is lost right after the last step, with no time to settle or rehearse.
	endsAbruptly bool
}

type step struct {
	move *move
	// app and template are indexes, which wrap around.
	app, template int
	// turns pass before the move. With untilSettled, all is quiet by then.
	turns int
	// seed is for a move that has choices of its own.
	seed int
}

const untilSettled = -1

// String leaves out zero values, and the steps, which a world logs as it takes them.
func (h history) String() string {
	lines := []string{fmt.Sprintf("%+v endsAbruptly:%t", h.setup, h.endsAbruptly)}
	if h.setup.unlisted != nil {
		lines = append(lines, "AWS doesn't list the kind "+h.setup.unlisted.name)
	}
	for _, t := range h.templates {
		lines = append(lines, fmt.Sprintf("%s %+v", t.kind.name, t))
	}
	return dullFields.ReplaceAllString(strings.Join(lines, "\n"), "")
}

var dullFields = regexp.MustCompile(`\w+:(false|0x\w+|0|<nil>)? |\w+:false`)

type dice struct{ *rand.Rand }

func newDice(seed int) dice { return diceOfStream(seed, 0) }

// diceOfStream gives one seed several dice, whose throws don't depend on each other.
func diceOfStream(seed int, stream uint64) dice {
	return dice{rand.New(rand.NewPCG(uint64(seed), stream))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) history() history {
	h := history{setup: d.setup(), templates: d.templates(), endsAbruptly: d.oneIn(5)}
	if d.oneIn(4) {
		d.spreadOverRegions(h.templates)
	}
	if d.oneIn(5) {
		d.spreadOverAccounts(h.templates)
	}
	// Neighbours are told apart by the scope tag: without it, a match by name is anybody's.
	if h.setup.hasNeighbours = d.oneIn(5); !h.setup.hasNeighbours {
		h.setup.noScope = d.oneIn(12)
		if d.oneIn(6) {
			d.hinderTags(h.templates)
		}
	}
	if kind := pick(d, h.templates...).kind; d.oneIn(8) {
		h.setup.unlisted = kind
	}
	for i := 1; i < len(h.templates); i++ {
		h.templates[i].absent = d.oneIn(5)
	}
	for range d.IntN(7) {
		turns := pick(d, untilSettled, d.IntN(6))
		// One more than there are templates, to reach the first that a move adds.
		h.steps = append(h.steps, step{d.move(moves), pick(d, 0, 0, 0, 1, 2), d.IntN(len(h.templates) + 1), turns, d.Int()})
	}
	return h
}

func (d dice) setup() setup {
	s := setup{
		shape:            pick(d, plain, namespaced, claimed, claimed),
		childNaming:      pick(d, generated, generated, fixed, fromXR),
		childStage:       d.IntN(3),
		specNamesRegions: d.oneIn(2),
		partnerIsHidden:  d.oneIn(4),
		hasLookupRole:    d.oneIn(2),
		hasSSMCarrier:    d.oneIn(3),
	}
	s.crossplane1 = s.shape != namespaced && d.oneIn(2)
	return s
}

// templates are all in one account and region, and nothing hinders their tags.
func (d dice) templates() (templates []template) {
	keys, depth := []string{"a", "b", "c", "a,b", "a*b", "é"}, pick(d, 0, 0, 0, 0, 0, 1, 1, 2, 3)
	keepsAll, keepsSome := d.oneIn(3), d.oneIn(2)
	for id := range 1 + d.IntN(6) {
		t := template{
			id:     id,
			key:    pick(d, keys...),
			kind:   pick(d, vpc, vpc, group, zone, key, gateway, ipSet, table, role, rule, rule, route),
			naming: pick(d, generated, generated, fixed, fromXR),
			level:  pick(d, depth, d.IntN(depth+1)),
			stage:  d.IntN(3),
			orphan: keepsAll || keepsSome && d.oneIn(2),
			pinned: d.oneIn(12),
		}
		if !slices.ContainsFunc(templates, func(other template) bool { return other.key == t.key && other.level == t.level }) {
			templates = append(templates, t)
		}
	}
	return templates
}

func (d dice) spreadOverRegions(templates []template) {
	for i := range templates {
		templates[i].region = d.IntN(len(regions))
	}
}

func (d dice) spreadOverAccounts(templates []template) {
	for i := range templates {
		templates[i].inPartner = d.oneIn(2)
	}
}

// hinderTags leaves little or no room for the function's tags, or keeps them from being updated.
func (d dice) hinderTags(templates []template) {
	for i := range templates {
		if t := &templates[i]; t.kind.hasTags {
			t.userTags, t.frozen = pick(d, 0, 0, 0, 0, 41, 42, 43, 44, 45, 46, 47), d.oneIn(4)
		}
	}
}

func (d dice) move(moves []*move) *move {
	var weighted []*move
	for _, m := range moves {
		weighted = append(weighted, slices.Repeat([]*move{m}, m.weight)...)
	}
	return pick(d, weighted...)
}
