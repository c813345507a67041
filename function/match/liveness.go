package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/problem"
)

// dropGone is the liveness check. AWS lists deleted resources for a long time,
// and siblings would resolve their references to a dead id and keep it.
func (m *matcher) dropGone(s *search, matches []Match) []Match {
	var left []Match
	for _, found := range matches {
		if m.Checks.Liveness && liveness.CanCheck(s.Kind.Name, found.ARN) {
			var answered bool
			found.Liveness, answered = m.liveness(Probe{Location: s.location, Kind: s.Kind.Name, ARN: found.ARN})
			s.unanswered = s.unanswered || !answered
		}
		isKnown := slices.ContainsFunc(s.gone, func(earlier Match) bool { return earlier.ARN == found.ARN })
		if found.Liveness.State != liveness.Gone && found.Liveness.State != liveness.AwaitsDeletion {
			left = append(left, found)
		} else if !isKnown {
			s.gone = append(s.gone, found)
		}
	}
	// What copied a dead resource's tags, such as an instance's network interface, is no match either.
	if len(s.gone) > 0 {
		left = keep(left, func(found Match) bool { return liveness.CanCheck(s.Kind.Name, found.ARN) })
	}
	return left
}

// checkedAs returns the decision with a note if the service of one of its matches had no answer.
// An import is refused if a retry may bring the answer.
func (d Decision) checkedAs(matches []Match) Decision {
	unknown, ok := first(
		prefer(matches, func(found Match) bool { return found.Liveness.Failure == aws.Passing }),
		Match.isUnchecked,
	)
	if !ok {
		return d
	}
	unchecked := problem.NotChecked(unknown.Liveness.Permission, unknown.Liveness.Failure)
	if d.Outcome == Imported && unchecked.Passing {
		d = refused(d.Resource, problem.LivenessUnknown(d.ExternalName, unknown.Liveness.Permission)).restingOn(d.ARNs, false)
	}
	d.Unchecked = unchecked
	return d
}

func (m Match) isUnchecked() bool {
	return m.Liveness.State == liveness.Unknown && m.Liveness.Permission != ""
}

func (m *matcher) countLiveness(s *search) {
	m.result.Checked[livenessFailed] += len(s.gone)
	for _, found := range s.matches {
		if found.isUnchecked() {
			m.result.Checked[livenessUnknown]++
		} else if found.Liveness.State == liveness.Alive {
			m.result.Checked[livenessPassed]++
		}
	}
}

// concludeGone is for a resource whose only matches were deleted on AWS.
func (m *matcher) concludeGone(s *search) Decision {
	last := prefer(s.gone, func(found Match) bool { return !isReplaced(found, s.gone) })[0]
	rescuable, canBeRescued := first(s.gone, func(found Match) bool { return found.Liveness.State == liveness.AwaitsDeletion })
	mayNotCreate := MayNotCreate(m.State, s.Resource)
	var rescue *problem.Problem
	if canBeRescued {
		rescue = problem.AwaitsDeletion(rescuable.idOnAWS(), rescuable.Liveness.Rescue, mayNotCreate)
	}
	if mayNotCreate {
		return refused(s.Resource, cmp.Or(rescue, problem.WasDeleted(last.idOnAWS())))
	}
	return Decision{Resource: s.Resource, Outcome: New, Replaces: last.idOnAWS(), Problem: rescue}
}

// idOnAWS trusts the ARN over the tag, which may be a former resource's.
func (m Match) idOnAWS() string { return cmp.Or(m.NameInARN, m.Tags.ExternalName, m.ARN) }
