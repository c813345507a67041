package rebuild

import (
	"context"
	"fmt"
	"slices"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

// A Place is one account and region.
type Place struct {
	Identity aws.Identity
	Region   string
}

// An Auditor runs a rebuild's lookups for a cluster's MRs. It is safe for concurrent use.
type Auditor struct {
	Resolver *resolve.Resolver
	Settings state.Settings
	Cluster  *state.Cluster
}

// Audit decides for one XR's MRs as if they were lost. It fails if AWS does.
func (r *Auditor) Audit(ctx context.Context, siblings []*state.MR) ([]Row, error) {
	attempt := Try(RealAWS(ctx, r.Resolver), state.FromCluster(r.Cluster, siblings, r.Settings))
	for _, d := range attempt.decisions {
		if d.Outcome == match.Refused && d.Problem.Cause == problem.CauseAWS && d.Kind.Findable {
			return nil, fmt.Errorf("%s. %s", d.Problem.Finding, d.Problem.Fix)
		}
	}
	return attempt.placedRows(siblings), nil
}

// AuditWithoutStep is for an XR whose Composition lacks the step. It asks AWS nothing.
func (r *Auditor) AuditWithoutStep(siblings []*state.MR) []Row {
	rows := tryWithoutStep(state.FromCluster(r.Cluster, siblings, r.Settings)).placedRows(siblings)
	for i := range rows {
		if rows[i].Verdict == WouldBeDuplicated && rows[i].Code != problem.NotComposed.Code {
			rows[i].Overrule(WouldBeDuplicated, problem.NoStep)
		}
	}
	return rows
}

// Places returns where each of one XR's MRs would be looked for. It asks AWS nothing.
func (r *Auditor) Places(siblings []*state.MR) []Place {
	return placesOf(state.FromCluster(r.Cluster, siblings, r.Settings).Rebuilt())
}

// placedRows point to the MRs that were given, so that the attempt's own copies can be freed.
func (a *Attempt) placedRows(siblings []*state.MR) []Row {
	rows, given := a.rows(), map[object.Ref]*state.MR{}
	for _, mr := range siblings {
		given[mr.Ref()] = mr
	}
	for i, place := range placesOf(a.rebuilt) {
		rows[i].Place, rows[i].MR = place, given[rows[i].MR.Ref()]
	}
	return rows
}

// placesOf gives the zero Place to a resource that no credentials lead to.
func placesOf(rebuilt *state.State) []Place {
	places, choices := make([]Place, len(rebuilt.Resources)), map[object.Ref]account.Choice{}
	for i, resource := range rebuilt.Resources {
		at := rebuilt.LocationOf(resource)
		if _, chosen := choices[at.ProviderConfig]; !chosen {
			choices[at.ProviderConfig] = account.Choose(rebuilt, at.ProviderConfig)
		}
		if choice := choices[at.ProviderConfig]; choice.Problem == nil {
			places[i] = Place{choice.Identity, at.Region}
		}
	}
	return places
}

// Accounts returns who looks in each account of the Input, as far as the credentials and ProviderConfigs at hand allow.
func (r *Auditor) Accounts(configs []object.Ref) []aws.Identity {
	s := &state.State{Settings: r.Settings, Objects: r.Cluster}
	for _, entry := range s.Input.Accounts {
		configs = append(slices.Clip(configs), object.Ref{Name: entry.ProviderConfig})
	}
	var identities []aws.Identity
	for _, config := range configs {
		if choice := account.Choose(s, config); choice.Problem == nil {
			identities = append(identities, choice.Identity)
		}
	}
	return identities
}

// OwnPlace returns the place of the base credentials in a region.
func (r *Auditor) OwnPlace(region string) Place { return Place{account.Own(r.Settings), region} }
