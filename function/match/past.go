package match

import (
	"cmp"
	"slices"

	"function-aws-importer/function/aws/liveness"
	"function-aws-importer/function/aws/tagging"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// Finding nothing doesn't prove that a resource is new: the scope may be mistyped, or a key renamed. So before a resource
// may be created, the rules here look for signs that it had a past. Any sign refuses it, until a person says create.
//
// Take an XR whose VPC has the scope prod, and a restore with the scope prdo. No lookup finds the VPC as ours, but
// the owner's listing shows it under prod, and nothing under prdo. The VPC is refused as a twin's.

// withProofOfNew also gives a better cause to what onNotFound: Fail has refused already.
func (m *matcher) withProofOfNew(proposed []Decision) []Decision {
	if !slices.ContainsFunc(proposed, m.needsProof) {
		return proposed
	}
	p, decisions := m.newPast(proposed), slices.Clone(proposed)
	for i, d := range proposed {
		if !m.needsProof(d) {
			continue
		}
		d.MeetsNamesake = p.meetsNamesake(d)
		decisions[i] = d
		if sign := p.signOf(d); sign != nil {
			decisions[i] = refused(d.Resource, m.asSet(sign)).restingOn(d.ARNs, d.Foreign).havingFoundNothing()
		}
	}
	return decisions
}

// needsProof is false once the MR exists, since its proof was given when it was composed. A hold only puts that off.
func (m *matcher) needsProof(d Decision) bool {
	wouldBeNew := d.Outcome == New || d.Problem.Is(problem.CodeNotFound, problem.CodeNoRecord)
	comesPinned := d.Outcome == Known && d.Pinned && !d.Exists()
	mayCreate := (wouldBeNew || comesPinned && m.PinsALabel(d.Resource)) && d.Policies().Allow("Create")
	mayWrite := mayCreate || comesPinned && d.Policies().Allow("Update")
	return mayWrite && d.IsYetToStart() && !d.IsHarmlessToRepeat()
}

func (p *past) signOf(d Decision) *problem.Problem {
	switch {
	case p.PinsALabel(d.Resource) && d.Found == nil:
		d.FoundNothing = true // The provider finds nothing under a label, and creates.
	case d.Pinned:
		return cmp.Or(p.pinnedToAnothers(d), p.nameInOtherScopesRecord(d))
	case d.NamesItself() && !d.FoundNothing:
		if taken := p.nameInOtherScopesRecord(d); taken != nil || p.isReallyNew(d.Resource) {
			return taken
		}
		return cmp.Or(p.leavingWithSameSpec(d), p.halfAMove(d))
	}
	if p.isReallyNew(d.Resource) {
		return nil
	}
	signs := []func(Decision) *problem.Problem{
		p.twin,
		p.clusterScopedOwner,
		p.otherAPIScope,
		p.stray,
		p.communityStray,
		p.otherEnd,
		p.halfAMove,
		p.outlivedKey,
		p.unknownAccount,
	}
	for _, sign := range signs {
		if found := sign(d); found != nil {
			return found
		}
	}
	return nil
}

// isReallyNew reports whether the create annotation vouches for the resource. That gives access to nothing, so anyone may say it.
func (m *matcher) isReallyNew(r *state.Resource) bool {
	return m.XR.Overrides.Creates(r.CompositionKey)
}

// asSet tells the user if the create that a refusal offers would also have to overrule onNotFound: Fail.
func (m *matcher) asSet(refusal *problem.Problem) *problem.Problem {
	if m.Input.OnNotFound == v1beta1.Fail {
		return refusal.UnderFail()
	}
	return refusal
}

// otherEnd is for one end of a pair that is not found, while the other end is. The two overwrite each other's tags.
func (p *past) otherEnd(d Decision) *problem.Problem {
	if d.Kind.Pair == nil || d.Partner != "" {
		return nil
	}
	if name := p.unlinkedEnds[d.OtherEndKind()]; name != "" {
		return problem.OtherEndFound(name)
	}
	if end := p.firstAlive(p.straysOf(d, d.OtherEndKind())); end != nil {
		return problem.OtherEndFound(end.idOnAWS())
	}
	return nil
}

// halfAMove is for an XR that was renamed with no annotation. Its fixed names find their resources under the
// former owner, and that owner's listing shows what its generated names would miss.
func (p *past) halfAMove(d Decision) *problem.Problem {
	at := p.LocationOf(d.Resource)
	if len(p.otherOwners) == 0 || d.Kind.Strategy == catalog.FromSpec {
		return nil
	}
	locations := []state.RecordLocation{{Location: at}}
	if d.NeedsRecord() {
		locations = p.RecordLocations(d.Resource)
	}
	for _, owner := range p.otherOwners {
		for _, at := range locations {
			filters := []tagging.Filter{{Key: stored.TagOwner, Values: []string{owner}}}
			listing, answered := p.listing(Lookup{Location: at.Location, Filters: filters})
			switch {
			case !answered:
				return problem.Undecided
			case listing.Failure != nil && (!listing.IsDenied || !at.ByDefault):
				return listing.Failure
			}
			for _, id := range d.IDs() {
				switch left := p.leftBehind(d, id, at.Location, listing); {
				case left == "", left == d.IDOnAWS():
				case d.NamesItself():
					return problem.HalfAMoveOfAName(left, owner)
				default:
					return problem.HalfAMove(left, owner)
				}
			}
		}
	}
	return nil
}

// leftBehind returns the ARN or the recorded name that the listing has under one of the resource's keys, or "".
func (p *past) leftBehind(d Decision, resourceID string, at state.Location, listing *Listing) string {
	isFree := func(t trace) bool { return !p.inOtherScope(t.Match) && !p.isTaken(t, t.likelyExternalName()) }
	if left := p.firstAlive(keep(p.tracesIn(at, listing.under(resourceID)), isFree)); left != nil {
		return left.ARN
	}
	key := stored.RecordKey(resourceID)
	for _, id := range listing.carriersOf(key) {
		hasRecord := func(t trace) bool {
			return !p.inOtherScope(t.Match) && len(p.importableNames(d.Resource, []string{t.Tags.Records[key]})) > 0
		}
		if carrier := p.firstAlive(keep(p.tracesIn(at, listing.under(id)), hasRecord)); carrier != nil {
			return stored.DecodeRecord(carrier.Tags.Records[key])
		}
	}
	return ""
}

// outlivedKey is for a key or secret that awaits deletion. A new one can't decrypt or unlock what the old one did.
// What this XR has only just created needs no old key, unless the key's MR was lost in the XR's own lifetime.
func (p *past) outlivedKey(d Decision) *problem.Problem {
	s := p.searches[d.Resource]
	if s == nil {
		return nil
	}
	key, canBeRescued := first(s.gone, func(found Match) bool { return found.Liveness.State == liveness.AwaitsDeletion })
	if !canBeRescued {
		return nil
	}
	mayNeedKey := func(mrName string) bool { return p.XR.HasComposed(key.MRName) || !p.createdMRs[mrName] }
	living := ""
	if other := p.firstAlive(keep(p.ours, func(t trace) bool { return mayNeedKey(t.MRName) })); other != nil {
		living = other.ARN
	}
	for _, r := range p.Resources {
		if r.Kind.Findable && r.Observed.IsObserved && !r.Policies().OnlyObserve() && mayNeedKey(r.Name) {
			living = cmp.Or(living, r.Observed.ARN, r.ObservedExternalName)
		}
	}
	if living == "" {
		return nil
	}
	return problem.OthersOutliveIt(key.idOnAWS(), key.Liveness.Rescue, living)
}

func (p *past) unknownAccount(d Decision) *problem.Problem {
	at := p.LocationOf(d.Resource)
	if !d.FoundNothing || !d.Kind.Findable {
		return nil
	}
	doubt, isKnown := p.accountDoubts[at]
	if !isKnown {
		doubt = p.doubtOfAccount(d.Resource)
		p.accountDoubts[at] = doubt
	}
	return doubt
}
