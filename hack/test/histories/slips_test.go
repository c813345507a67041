package histories

import (
	"slices"

	"function-aws-importer/function/aws/fake"
)

// This file has what goes wrong through the operator's fault or AWS's. No move here sets onNotFound: Fail.

var slips = []*move{
	{"mistype or change the scope", 2, slip(mistypeScope)},
	{"forget the scope", 1, slip(forgetScope)},
	{"correct the scope", 2, func(a *app, _ *template) { a.cluster.scope = a.cluster.name }},
	{"restore with a mistyped scope", 3, slip(restoreAfter(mistypeScope))},
	{"restore with no scope", 2, slip(restoreAfter(forgetScope))},
	{"restore with a renamed key", 3, slip(restoreAfter(renameKey))},
	{"restore while a region fails", 3, slip(restoreAfter(failRegion))},
	{"rename the XR, with no annotation", 3, slip(restoreAfter(func(a *app, _ *template) { renameClaim(a) }))},
	{"a region fails", 1, slip(failRegion)},
	{"the listing lags", 2, slip(func(a *app, _ *template) { a.aws.lag = 1 + a.dice.IntN(4) })},
	{"AWS recovers", 2, func(a *app, _ *template) { a.aws.recover() }},
}

// slip marks a move after which a refusal may be the right answer.
func slip(do func(*app, *template)) func(*app, *template) {
	return func(a *app, t *template) {
		a.hasSlipped = true
		do(a, t)
	}
}

func restoreAfter(do func(*app, *template)) func(*app, *template) {
	return func(a *app, t *template) {
		a.lose()
		do(a, t)
		a.apply()
	}
}

func mistypeScope(a *app, _ *template) { a.cluster.scope = a.cluster.name + "-typo" }
func forgetScope(a *app, _ *template)  { a.cluster.scope = "" }

func failRegion(a *app, _ *template) {
	fault := fake.Fault{
		Error:  pick(a.dice, "InternalServiceException", "ThrottledException", "AccessDeniedException"),
		Region: pick(a.dice, append(regions, globalHome)...),
	}
	a.aws.deniedRegion = ""
	if fault.Error == "AccessDeniedException" {
		a.aws.deniedRegion = fault.Region
	}
	a.aws.SetFaults(fault)
}

// withSlips adds up to three slips to every second history. It has dice of its own, so that a seed keeps the rest of its history.
func (h history) withSlips(seed int) history {
	d := diceOfStream(seed, 1)
	h.setup.ownConfig = pick(d, irsa, irsa, assumedRole, onlyKeys)
	h.setup.hasAccounts = d.oneIn(4) || h.setup.ownConfig == onlyKeys && !d.oneIn(4)
	for range pick(d, 0, 0, 0, 1, 2, 3) {
		s := step{d.move(slips), 0, d.IntN(len(h.templates)), pick(d, untilSettled, untilSettled, d.IntN(6)), d.Int()}
		h.steps = slices.Insert(h.steps, d.IntN(len(h.steps)+1), s)
	}
	return h
}

// startsWithASlip reports whether the settings or the Composition keep the function from its work, against the manual's advice.
func (h history) startsWithASlip() bool {
	s := h.setup
	return s.noScope || s.ownConfig == onlyKeys && !s.hasAccounts || slices.ContainsFunc(h.templates, func(t template) bool {
		isOutOfReach := t.inPartner && !s.hasAccounts && (s.partnerIsHidden || !s.hasLookupRole)
		return isOutOfReach || t.frozen || t.userTags > 0
	})
}
