package audit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/rebuild"
)

// ListFlags are the list command's own. The tags are for kong.
type ListFlags struct {
	Region      []string          `placeholder:"REGION" help:"Where to look, besides the partition's global home. The default is the Input's regions, or AWS_REGION."`
	Input       string            `placeholder:"FILE" help:"The step's Input, for its scope and accounts."`
	Credentials map[string]string `placeholder:"NAME=FILE" help:"An INI file that stands in for a step credential."`
	Output      string            `short:"o" default:"table" enum:"table,json" help:"table or json."`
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
}

type owner struct {
	Owner     string                 `json:"owner"`
	Resources []rebuild.Orphan       `json:"resources"`
	Records   []rebuild.OrphanRecord `json:"records"`
}

// List prints the owners that have the scope on AWS, with their resources and records. It needs no cluster.
func List(ctx context.Context, flags ListFlags, options function.Options, streams Streams) error {
	if err := checkRegions(flags.Region); err != nil {
		return err
	}
	settings, err := readSettings(flags.Input, flags.Credentials, options)
	if err != nil {
		return err
	}
	p, err := placesToList(newSteps(&inventory{}, settings, true, options), flags.Region)
	if err != nil {
		return err
	}
	// With no MRs, all that is listed is an orphan.
	held, err := orphansIn(p.listAll(ctx, options.Resolver.Timeout), nil)
	if err != nil {
		return fmt.Errorf("cannot list the scope: %w", err)
	}
	l := newListing(settings.Input.Scope, held)
	l.LacksLookupRoleAccounts = settings.Input.LookupRole != ""
	if flags.Output == "json" {
		return writeJSON(streams.Out, l)
	}
	_, err = l.table().WriteTo(streams.Out)
	return err
}

func placesToList(s *steps, regions []string) (*places, error) {
	r := s.assumed.Auditor
	if len(regions) == 0 {
		regions = r.Settings.Input.Regions
	}
	if len(regions) == 0 {
		regions = []string{r.Settings.OwnRegion}
	}
	identities := r.Accounts(nil)
	switch {
	case r.Settings.Input.Scope == "":
		return nil, errors.New("there is no scope to list: give --scope, as the function has it")
	case regions[0] == "":
		return nil, errors.New("there is no region to look in: give --region, or set AWS_REGION")
	case len(identities) < len(r.Settings.Input.Accounts):
		return nil, errors.New("an entry of the Input's accounts names a step credential: give it with --credentials NAME=FILE")
	case len(identities) == 0 || r.Settings.Input.LookupRole != "":
		identities = append(identities, r.OwnPlace("").Identity)
	}
	var p places
	for _, identity := range identities {
		for _, region := range regions {
			p.add(r, rebuild.Place{Identity: identity, Region: region}, false)
		}
		p.add(r, rebuild.Place{Identity: identity, Region: catalog.GlobalHome(regions[0])}, true)
	}
	return &p, s.checkCredentialsAreUsed()
}

func newListing(scope string, held orphanSearch) *listing {
	owners := map[string]*owner{}
	ownerOf := func(name string) *owner {
		if owners[name] == nil {
			owners[name] = &owner{Owner: name, Resources: []rebuild.Orphan{}, Records: []rebuild.OrphanRecord{}}
		}
		return owners[name]
	}
	for _, r := range held.found {
		ownerOf(r.Owner).Resources = append(ownerOf(r.Owner).Resources, r)
	}
	for _, r := range held.records {
		ownerOf(r.Owner).Records = append(ownerOf(r.Owner).Records, r)
	}
	l := &listing{Scope: scope, Owners: []*owner{}, Regions: distinct(held.searched), UncheckedRegions: distinct(held.unchecked)}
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
	fmt.Fprintf(&out, "The scope %q in %s has %s, %s and %s. AWS may still list what was deleted.\n", l.Scope,
		strings.Join(l.Regions, ", "), count(len(l.Owners), "owner"), count(resources, "resource"), count(records, "record"))
	if len(l.UncheckedRegions) > 0 {
		fmt.Fprintf(&out, "Could not be listed: %s.\n", strings.Join(l.UncheckedRegions, ", "))
	}
	if l.LacksLookupRoleAccounts {
		out.WriteString("The accounts that lookupRole leads to were not listed: name them under accounts in --input.\n")
	}
	return &out
}
