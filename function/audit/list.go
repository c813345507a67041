package audit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/command"
	"function-aws-importer/function/rebuild"
)

// ListFlags are the list command's own. The tags are for kong.
type ListFlags struct {
	From   *string  `aliases:"against" placeholder:"FILE" help:"A JSON report of the audit, for its scope, regions, accounts and other settings."`
	Region []string `placeholder:"REGION" help:"Where to look, besides the partition's global home. The default is the report's regions, the Input's, or AWS_REGION."`
	Output string   `short:"o" default:"table" enum:"table,json" help:"table or json."`

	Step command.StepFlags `embed:""`
}

// A listing is what AWS holds for a scope.
type listing struct {
	Scope  string   `json:"scope"`
	Owners []*owner `json:"owners"`
	// Regions were listed in every account, and UncheckedRegions were not.
	Regions          []string `json:"regions"`
	UncheckedRegions []string `json:"uncheckedRegions"`
	// LacksLookupRoleAccounts means that lookupRole is set, whose accounts only a cluster's ProviderConfigs show.
	LacksLookupRoleAccounts bool `json:"lacksLookupRoleAccounts,omitempty"`
	// Scopes are those that exist. They are listed only if there is no Scope, or it owns nothing.
	Scopes []existingScope `json:"scopes,omitempty"`
}

type existingScope struct {
	Scope     string `json:"scope"`
	Resources int    `json:"resources"`
}

type owner struct {
	Owner     string                 `json:"owner"`
	Resources []rebuild.Orphan       `json:"resources"`
	Records   []rebuild.OrphanRecord `json:"records"`
}

// List prints the owners that have the scope on AWS, with their resources and records. It needs no cluster.
func List(ctx context.Context, flags ListFlags, setup command.Setup) error {
	if err := checkRegions(flags.Region); err != nil {
		return err
	}
	kept, err := command.ReadKeptReport("--from", flags.From)
	if err != nil {
		return err
	}
	kept.Settings.Scope = kept.Scope
	function, err := setup.NewFunction(flags.Step, kept.Settings)
	if err != nil {
		return err
	}
	if err := setup.Connect(ctx, function); err != nil {
		return err
	}
	l, err := listScope(ctx, function, flags.Region, kept.Origin)
	if err != nil {
		return err
	}
	if flags.Output == "json" {
		return writeJSON(setup.Out, l)
	}
	_, err = l.table().WriteTo(setup.Out)
	return err
}

func listScope(ctx context.Context, function *command.Function, regions []string, kept command.Origin) (*listing, error) {
	input := function.Settings.Input
	p, err := placesToList(newSteps(newInventory(), function, true), regions, kept)
	if err != nil {
		return nil, err
	}
	// With no MRs, all that is listed is an orphan.
	found, err := orphansIn(p.listAll(ctx, function.Resolver.Timeout), nil)
	if err != nil {
		return nil, fmt.Errorf("cannot list the scope: %w", err)
	}
	l := newListing(input.Scope, found)
	l.LacksLookupRoleAccounts = input.LookupRole != "" && kept.Time == ""
	if input.Scope == "" {
		l.Owners, l.Scopes = []*owner{}, scopesOf(found.found)
	} else if len(l.Owners) == 0 {
		input.Scope = ""
		all, err := listScope(ctx, function, regions, kept)
		if err != nil {
			return nil, err
		}
		l.Scopes = all.Scopes
	}
	return l, nil
}

func scopesOf(resources []rebuild.Orphan) (scopes []existingScope) {
	byScope := groupBy(resources, func(r rebuild.Orphan) string { return r.Scope })
	for _, scope := range slices.Sorted(slices.Values(byScope.keys)) {
		scopes = append(scopes, existingScope{scope, len(byScope.items[scope])})
	}
	return scopes
}

func placesToList(s *steps, regions []string, kept command.Origin) (*places, error) {
	r := s.assumed.Auditor
	if regions = slices.Concat(regions, kept.Regions); len(regions) == 0 {
		regions = r.Settings.Input.Regions
	}
	if len(regions) == 0 {
		regions = []string{r.Settings.OwnRegion}
	}
	identities := r.Accounts(nil)
	switch {
	case regions[0] == "":
		return nil, errors.New("there is no region to look in: give --region or --from, or set AWS_REGION")
	case len(identities) < len(r.Settings.Input.Accounts):
		return nil, errors.New("an entry of the Input's accounts names a step credential: give it with --credentials NAME=FILE")
	case len(identities) == 0 || r.Settings.Input.LookupRole != "":
		identities = append(identities, r.OwnPlace("").Identity)
	}
	for _, chain := range kept.Roles {
		identity := r.OwnPlace("").Identity
		for _, role := range chain {
			identity.Roles = append(identity.Roles, aws.Role{ARN: role})
		}
		identities = append(identities, identity)
	}
	p := places{takesAnyScope: true}
	for _, identity := range identities {
		for _, region := range regions {
			p.add(r, rebuild.Place{Identity: identity, Region: region}, false)
		}
		p.add(r, rebuild.Place{Identity: identity, Region: catalog.GlobalHome(regions[0])}, true)
	}
	return &p, s.checkCredentialsAreUsed()
}

func newListing(scope string, search orphanSearch) *listing {
	owners := map[string]*owner{}
	ownerOf := func(name string) *owner {
		if owners[name] == nil {
			owners[name] = &owner{Owner: name, Resources: []rebuild.Orphan{}, Records: []rebuild.OrphanRecord{}}
		}
		return owners[name]
	}
	for _, r := range search.found {
		ownerOf(r.Owner).Resources = append(ownerOf(r.Owner).Resources, r)
	}
	for _, r := range search.records {
		ownerOf(r.Owner).Records = append(ownerOf(r.Owner).Records, r)
	}
	l := &listing{
		Scope:            scope,
		Owners:           []*owner{},
		Regions:          distinct(search.searched),
		UncheckedRegions: distinct(search.unchecked),
	}
	for _, name := range slices.Sorted(maps.Keys(owners)) {
		l.Owners = append(l.Owners, owners[name])
	}
	return l
}

func (l *listing) table() *bytes.Buffer {
	var out bytes.Buffer
	resources, records := 0, 0
	for _, o := range l.Owners {
		fmt.Fprintln(&out, printable(cmp.Or(o.Owner, "(no owner)")))
		var rows [][]string
		for _, r := range o.Resources {
			rows = append(rows, []string{"  " + cmp.Or(r.Resource, r.Name), r.ExternalName, r.ARN})
		}
		for _, r := range o.Records {
			rows = append(rows, []string{"  " + r.Resource, r.ExternalName, "recorded on " + r.Carrier})
		}
		align(&out, rows)
		out.WriteString("\n")
		resources, records = resources+len(o.Resources), records+len(o.Records)
	}
	regions := strings.Join(l.Regions, ", ")
	if l.Scope != "" {
		fmt.Fprintf(&out, "The scope %q in %s has %s, %s and %s. AWS may still list what was deleted.\n", l.Scope,
			regions, count(len(l.Owners), "owner"), count(resources, "resource"), count(records, "record"))
	}
	if len(l.Scopes) > 0 {
		fmt.Fprintf(&out, "These scopes exist in %s. Give one with --scope to see what it owns.\n", regions)
		rows := [][]string{{"SCOPE", "RESOURCES"}}
		for _, s := range l.Scopes {
			rows = append(rows, []string{s.Scope, strconv.Itoa(s.Resources)})
		}
		align(&out, rows)
	} else if len(l.Owners) == 0 {
		fmt.Fprintf(&out, "Nothing in %s has any scope: check the account and the region.\n", regions)
	}
	if len(l.UncheckedRegions) > 0 {
		fmt.Fprintf(&out, "Could not be listed: %s.\n", strings.Join(l.UncheckedRegions, ", "))
	}
	if l.LacksLookupRoleAccounts {
		out.WriteString(
			"The accounts that lookupRole leads to were not listed: give a kept report with --from, or name them under accounts in --input.\n",
		)
	}
	return &out
}
