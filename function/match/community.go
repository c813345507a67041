package match

import (
	"function-aws-importer/function/problem"
)

// takeOverFromCommunity is for a key that has moved from the community provider's kind to upjet's. No lookup finds
// the resource, since that provider's tags name another kind. Its MR shows it, until Crossplane has composed the new one.
func (m *matcher) takeOverFromCommunity(d Decision) Decision {
	old := d.Community
	isElsewhere := !d.Kind.Global && old.Region != "" && old.Region != d.Region()
	isShared := d.Kind.SharesIDWithCommunity && old.KindName == d.Kind.Name
	switch {
	case isElsewhere, m.XR.Ignores(old.ExternalName), !isShared && m.isReallyNew(d.Resource):
		return d
	case old.DeletesResource:
		return refused(d.Resource, problem.CommunityMRWouldDelete(old.ExternalName, old.Ref))
	case !isShared:
		return refused(d.Resource, m.asSet(problem.CommunityIDMayDiffer(old.ExternalName))).havingFoundNothing()
	}
	return Decision{Resource: d.Resource, Outcome: Imported, ExternalName: old.ExternalName, Route: ByCommunityMR}
}
