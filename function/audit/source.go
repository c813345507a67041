package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/cluster"
	"function-aws-importer/function/command"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/problem"
)

// assumedScope lets a forecast show what the function would do once it is installed, which takes a scope.
const assumedScope = "this-cluster"

// A source is where the objects and the settings come from. Flags win over the installed function, and that wins over the kept report.
type source struct {
	flags Flags
	setup command.Setup
	kept  command.KeptReport
	// cluster is nil if files are read.
	cluster *cluster.Cluster
}

func newSource(flags Flags, setup command.Setup) (*source, error) {
	// A forecast asks nobody, so the caller's own endpoint says nothing of the function's.
	setup.Given.HasEndpoint = setup.Given.HasEndpoint && !flags.Forecast
	s, namesCluster := &source{flags: flags, setup: setup}, flags.Cluster != cluster.Flags{} || flags.Wait
	var err error
	switch s.kept, err = command.ReadKeptReport("--against", flags.Against); {
	case err != nil:
	case flags.Wait && flags.Against == nil:
		err = errors.New("--wait waits for a restore: give --against with the report from before the loss")
	case len(flags.Files) > 0 && namesCluster:
		err = errors.New("--wait, --context and --kubeconfig are for reading the cluster: leave out either them or the files")
	case len(flags.Files) > 0:
	case setup.In != nil && !namesCluster:
		s.flags.Files = []string{manifests.StandardInput}
	default:
		s.cluster, err = cluster.Connect(flags.Cluster)
	}
	return s, err
}

// report reads the objects anew, and judges them.
func (s *source) report(ctx context.Context, asksAWS bool) (*report, error) {
	a, err := s.read(ctx, asksAWS)
	if err != nil {
		return nil, err
	}
	r, err := a.report(ctx, s.setup.Progress)
	switch {
	case err != nil:
		return nil, err
	case s.flags.Against != nil:
		r.Restore = a.compare(s.kept, r)
	case len(r.Resources)+len(r.XRs) == 0 && s.cluster != nil:
		return nil, errors.New(
			"the cluster has no managed resource of provider-upjet-aws: choose another with --context or --kubeconfig",
		)
	case len(r.Resources)+len(r.XRs) == 0:
		return nil, errNoMRs
	}
	r.Time = s.setup.Now().UTC().Format(time.RFC3339)
	return r, nil
}

func (s *source) read(ctx context.Context, asksAWS bool) (*audit, error) {
	a := &audit{flags: s.flags, inventory: newInventory()}
	var err error
	if s.cluster == nil {
		err = a.readFiles(s.flags.Files, s.setup.In)
	} else {
		err = a.readCluster(ctx, s.cluster, s.setup.Given)
	}
	if err != nil {
		return nil, err
	}
	found := s.kept.Settings
	if len(a.installed.Names) > 0 {
		found = a.installed.Or(defaults.Defaults{Region: found.Region})
	} else if s.cluster != nil && s.flags.Forecast && s.setup.Given.Scope == "" {
		found.Scope, a.assumesScope = cmp.Or(only(a.scopesInTags()), assumedScope), true
	}
	if a.function, err = s.setup.NewFunction(s.flags.Step, found); err != nil {
		return nil, err
	}
	if asksAWS {
		if err := s.setup.Connect(ctx, a.function); err != nil {
			return nil, err
		}
	}
	a.steps = newSteps(a.inventory, a.function, s.flags.Step.Input != "")
	return a, cmp.Or(s.checkScope(a), a.steps.checkCredentialsAreUsed())
}

// checkScope keeps a report from being compared with another control plane, whose names may well be the same.
func (s *source) checkScope(a *audit) error {
	kept := s.kept.Scope
	takesOver := func(one step) bool { return one.Settings.Input.FormerScope == kept }
	if kept == "" || slices.ContainsFunc(a.steps.all(), takesOver) {
		return nil
	}
	isDefault, inTags := s.kept.Settings.Scope == kept, a.scopesInTags()
	var other string
	switch given := s.setup.Given.Scope; {
	case given != "" && given != kept && isDefault:
		other = "--scope or IMPORTER_SCOPE is " + problem.Quote(given)
	case len(a.installed.Names) > 0 && isDefault && cmp.Or(a.installed.Scope, given) != kept:
		other = "the installed function has the scope " + problem.Quote(a.installed.Scope)
	case len(inTags) > 0 && !slices.Contains(inTags, kept):
		other = "the MRs are tagged with " + problem.List(inTags, maxShown, problem.Quote)
	default:
		return nil
	}
	return fmt.Errorf("the kept report is of the scope %s, but %s. See that both the report and the cluster are the right ones. "+
		"If they are, correct the scope, or set formerScope if the change is meant", problem.Quote(kept), other)
}

// origin leaves the time to the caller.
func (a *audit) origin(r *report) command.Origin {
	origin := command.Origin{Settings: a.function.Defaults}
	regions, scopes := slices.Clone(r.Summary.OrphanRegions), []string{}
	for _, row := range r.Resources {
		if row.Place.Region != "" {
			regions = append(regions, row.Place.Region)
		}
	}
	for _, place := range a.orphanPlaces().list {
		if chain := plainChain(place.Identity); chain != nil && !slices.ContainsFunc(origin.Roles, isChain(chain)) {
			origin.Roles = append(origin.Roles, chain)
		}
	}
	for _, xr := range a.xrs {
		scopes = append(scopes, a.steps.ofXR(xr).Settings.Input.Scope)
	}
	slices.SortFunc(origin.Roles, slices.Compare)
	origin.Regions = distinct(regions)
	origin.Scope = cmp.Or(only(distinct(scopes)), a.function.Settings.Input.Scope)
	return origin
}

func isChain(chain []string) func([]string) bool {
	return func(other []string) bool { return slices.Equal(chain, other) }
}

// only returns "" unless there is exactly one text.
func only(texts []string) string {
	if len(texts) != 1 {
		return ""
	}
	return texts[0]
}

// plainChain returns the identity's roles, unless it takes a key or an external id to get there. A report holds neither.
func plainChain(identity aws.Identity) (chain []string) {
	for _, role := range identity.Roles {
		if role.ExternalID != "" || identity.Keys != (aws.Keys{}) {
			return nil
		}
		chain = append(chain, role.ARN)
	}
	return chain
}
