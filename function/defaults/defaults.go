// Package defaults has the settings of a whole control plane. The function gets them from its flags and variables.
// The commands must judge by the same ones, so they also take them from the installed function and from a kept report.
package defaults

import (
	"cmp"
	"fmt"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state"
)

// Defaults are zero where nobody has set them. The tags are for kong, and for the audit's report, which is stored data.
type Defaults struct {
	Scope          string          `json:"scope,omitempty" env:"IMPORTER_SCOPE" placeholder:"NAME" group:"defaults" help:"This control plane's name. It must stay the same when the cluster is rebuilt."`
	OnNotFound     v1beta1.Action  `json:"onNotFound,omitempty" env:"IMPORTER_ON_NOT_FOUND" placeholder:"Create" group:"defaults" help:"Create, or Fail for a restore in which nothing may be created."`
	OnMissingTag   v1beta1.Action  `json:"onMissingTag,omitempty" env:"IMPORTER_ON_MISSING_TAG" placeholder:"Fail" group:"defaults" help:"Fail, or UseARN to take the external name from the ARN."`
	OnUnscoped     v1beta1.Action  `json:"onUnscoped,omitempty" env:"IMPORTER_ON_UNSCOPED" placeholder:"Fail" group:"defaults" help:"Fail, Import or Ignore a match that has an owner and no scope."`
	OnImport       v1beta1.Action  `json:"onImport,omitempty" env:"IMPORTER_ON_IMPORT" placeholder:"Observe" group:"defaults" help:"Observe an imported resource until it is known not to change, or Manage it at once."`
	LookupRole     string          `json:"lookupRole,omitempty" env:"IMPORTER_LOOKUP_ROLE" placeholder:"NAME" group:"defaults" help:"Role to assume in the account of each ProviderConfig."`
	Carrier        v1beta1.Carrier `json:"carrier,omitempty" env:"IMPORTER_CARRIER" placeholder:"None" group:"defaults" help:"None, or SSMParameter to compose a Parameter for records that no sibling can carry."`
	Regions        []string        `json:"regions,omitempty" env:"IMPORTER_REGIONS" placeholder:"REGION" group:"defaults" help:"Where to look for records whose carriers are not desired yet."`
	FormerScope    string          `json:"formerScope,omitempty" env:"IMPORTER_FORMER_SCOPE" placeholder:"NAME" group:"defaults" help:"A stopped control plane's name, whose resources this one takes over."`
	OtherScopes    []string        `json:"otherScopes,omitempty" env:"IMPORTER_OTHER_SCOPES" placeholder:"NAME" group:"defaults" help:"The live control planes that share an AWS account with this one. A * stands for any text."`
	AllowOverrides *bool           `json:"allowOverrides,omitempty" env:"IMPORTER_ALLOW_OVERRIDES" group:"defaults" help:"Let an XR's import and formerly annotations count, and its create overrule Fail. This trusts whoever can annotate an XR."`

	Checks string `json:"checks,omitempty" env:"IMPORTER_CHECKS" placeholder:"account,holder,liveness" help:"What to check before an import, or none."`

	// Region is the function's AWS_REGION, and HasEndpoint means that it has an AWS_ENDPOINT_URL.
	Region      string `json:"region,omitempty" kong:"-"`
	HasEndpoint bool   `json:"hasEndpoint,omitempty" kong:"-"`
}

// Or fills what is not set from the others.
func (d Defaults) Or(others Defaults) Defaults {
	d.Scope = cmp.Or(d.Scope, others.Scope)
	d.OnNotFound = cmp.Or(d.OnNotFound, others.OnNotFound)
	d.OnMissingTag = cmp.Or(d.OnMissingTag, others.OnMissingTag)
	d.OnUnscoped = cmp.Or(d.OnUnscoped, others.OnUnscoped)
	d.OnImport = cmp.Or(d.OnImport, others.OnImport)
	d.LookupRole = cmp.Or(d.LookupRole, others.LookupRole)
	d.Carrier = cmp.Or(d.Carrier, others.Carrier)
	d.FormerScope = cmp.Or(d.FormerScope, others.FormerScope)
	d.AllowOverrides = cmp.Or(d.AllowOverrides, others.AllowOverrides)
	d.Checks = cmp.Or(d.Checks, others.Checks)
	d.Region = cmp.Or(d.Region, others.Region)
	d.HasEndpoint = d.HasEndpoint || others.HasEndpoint
	if len(d.Regions) == 0 {
		d.Regions = others.Regions
	}
	if len(d.OtherScopes) == 0 {
		d.OtherScopes = others.OtherScopes
	}
	return d
}

// Parse checks the values. Its errors name the flags.
func (d Defaults) Parse() (v1beta1.Settings, state.Checks, error) {
	settings := v1beta1.Settings{
		Scope:          d.Scope,
		OnNotFound:     d.OnNotFound,
		OnMissingTag:   d.OnMissingTag,
		OnUnscoped:     d.OnUnscoped,
		OnImport:       d.OnImport,
		LookupRole:     d.LookupRole,
		Carrier:        d.Carrier,
		FormerScope:    d.FormerScope,
		OtherScopes:    d.OtherScopes,
		AllowOverrides: d.AllowOverrides,
		Regions:        d.Regions,
	}
	if err := settings.CheckFlags(); err != nil || d.Checks == "" {
		return settings, state.AllChecks, err
	}
	checks, err := state.ParseChecks(d.Checks)
	if err != nil {
		err = fmt.Errorf("--checks: %w", err)
	}
	return settings, checks, err
}
