package histories

import "slices"

// In these moves Crossplane goes on applying to an MR that is terminating, since the provider is slow to let it go.

var lingeringMoves = []*move{
	{"lose an MR, and delete the next one while it is held", 1, deleteWhileHeld},
	{"rename a key with former-key, and stop keeping its resource", 1, renameAndStopKeeping},
}

// withLingering adds one of them to every third history. It has dice of its own, so that a seed keeps the rest of its history.
func (h history) withLingering(seed int) history {
	if d := diceOfStream(seed, 3); d.oneIn(3) {
		last := step{d.move(lingeringMoves), 0, d.IntN(len(h.templates)), untilSettled, d.Int()}
		h.steps = append(slices.Clone(h.steps), last)
	}
	return h
}

func deleteWhileHeld(a *app, t *template) {
	a.cluster.loseMR(a.mrOf(t))
	a.advance(a.dice.IntN(4))
	if m := a.mrOf(t); m != nil && m.held != "" {
		m.terminating, m.lingers = true, 4
	}
}

func renameAndStopKeeping(a *app, t *template) {
	renameWithFormerKey(a, t)
	t.orphan = false
}
