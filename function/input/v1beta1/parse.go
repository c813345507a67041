package v1beta1

import (
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const (
	// AWS takes 50 filters, and a lookup by name needs two.
	maxTagFilters = 48
	maxAccounts   = 1000
	maxRoles      = 5
	maxNames      = 100
	maxRegions    = 20
)

// Parse reads an Input, which may be nil, and fills in the defaults. Its error
// lists every problem.
func Parse(raw *structpb.Struct, defaults Settings) (*Input, error) {
	in, r := &Input{}, &reader{}
	if raw != nil {
		r.input(raw, in)
	}
	in.Settings = in.withDefaults(defaults)
	return in, r.err()
}

func (r *reader) input(raw *structpb.Struct, in *Input) {
	unchecked := func(*field.Path, *structpb.Value) {}
	r.object(nil, structpb.NewStructValue(raw), map[string]readFunc{
		"apiVersion":     unchecked,
		"kind":           unchecked,
		"metadata":       unchecked,
		"scope":          r.word(&in.Scope),
		"onNotFound":     r.word((*string)(&in.OnNotFound)),
		"onMissingTag":   r.word((*string)(&in.OnMissingTag)),
		"onUnscoped":     r.word((*string)(&in.OnUnscoped)),
		"lookupRole":     r.word(&in.LookupRole),
		"formerScope":    r.word(&in.FormerScope),
		"allowOverrides": r.boolean(&in.AllowOverrides),
		"carrier":        r.word((*string)(&in.Carrier)),
		"regions": r.list(maxRegions, func(path *field.Path, v *structpb.Value) {
			var text string
			r.word(&text)(path, v)
			in.Regions = append(in.Regions, r.checkRegions(path, text)...)
		}),
		"ownerPath": r.word(&in.OwnerPath),
		"tagFilters": r.list(maxTagFilters, func(path *field.Path, v *structpb.Value) {
			in.TagFilters = append(in.TagFilters, r.tagFilter(path, v, in.TagFilters))
		}),
		"accounts": r.list(maxAccounts, func(path *field.Path, v *structpb.Value) {
			in.Accounts = append(in.Accounts, r.account(path, v, in.Accounts))
		}),
		"equivalentEmptyExternalNames": func(path *field.Path, v *structpb.Value) {
			in.EquivalentEmptyExternalNames = r.placeholders(path, v)
		},
		"migrateFrom": func(path *field.Path, v *structpb.Value) {
			in.MigrateFrom = r.migrateFrom(path, v)
		},
	})
	r.checkSettings(&in.Settings, func(name, _ string) string { return name })
	r.checkFieldPath(field.NewPath("ownerPath"), in.OwnerPath)
}

func (r *reader) tagFilter(path *field.Path, v *structpb.Value, earlier []TagFilter) TagFilter {
	var f TagFilter
	if r.object(path, v, map[string]readFunc{
		"key":       r.word(&f.Key),
		"strategy":  r.word(&f.Strategy),
		"value":     r.verbatim(&f.Value),
		"valuePath": r.word(&f.ValuePath),
	}) {
		r.checkFilterKey(path.Child("key"), f.Key, earlier)
		r.checkFilterValue(path, &f)
	}
	return f
}

func (r *reader) account(path *field.Path, v *structpb.Value, earlier []Account) Account {
	var a Account
	if r.object(path, v, map[string]readFunc{
		"providerConfig": r.word(&a.ProviderConfig),
		"credentials":    r.word(&a.Credentials),
		"assumeRoleChain": r.list(maxRoles, func(path *field.Path, v *structpb.Value) {
			var role Role
			if r.object(path, v, map[string]readFunc{"roleARN": r.word(&role.RoleARN), "externalID": r.word(&role.ExternalID)}) {
				r.checkRole(path, role)
			}
			a.AssumeRoleChain = append(a.AssumeRoleChain, role)
		}),
	}) {
		r.checkProviderConfig(path.Child("providerConfig"), a.ProviderConfig, earlier)
	}
	return a
}

func (r *reader) placeholders(path *field.Path, v *structpb.Value) map[string][]string {
	byKind := map[string][]string{}
	r.entries(path, v, func(key string, v *structpb.Value) {
		kind := strings.ToLower(strings.TrimSpace(key))
		r.checkGroupKind(path.Key(key), kind, "securitygroupingressrule.ec2.aws.upbound.io")
		if isNull(v) {
			return
		}
		r.list(maxNames, func(path *field.Path, v *structpb.Value) {
			var name string
			r.word(&name)(path, v)
			byKind[kind] = append(byKind[kind], name)
		})(path.Key(key), v)
	})
	return byKind
}

func (r *reader) migrateFrom(path *field.Path, v *structpb.Value) *MigrateFrom {
	m := &MigrateFrom{}
	r.object(path, v, map[string]readFunc{"compositeKind": r.word(&m.CompositeKind), "parentKind": r.word(&m.ParentKind)})
	if m.CompositeKind = strings.ToLower(m.CompositeKind); m.CompositeKind != "" {
		r.checkGroupKind(path.Child("compositeKind"), m.CompositeKind, "xnetwork.example.org")
	}
	if m.ParentKind = strings.ToLower(m.ParentKind); m.ParentKind != "" {
		r.checkGroupKind(path.Child("parentKind"), m.ParentKind, "xplatform.example.org")
	}
	return m
}
