package v1beta1

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/catalog"
)

const (
	// AWS takes 50 filters, and a lookup by name needs two.
	maxTagFilters = 48
	maxAccounts   = 1000
	maxRoles      = 5
	maxNames      = 100
	maxRegions    = 20
	maxScopes     = 100
)

var (
	roleARN    = regexp.MustCompile(`^arn:aws[a-z-]*:iam::\d{12}:role/[!-~]+$`)
	roleName   = regexp.MustCompile(`^([\w+=,.@-]+/)*[\w+=,.@-]{1,64}$`)
	externalID = regexp.MustCompile(`^[\w+=,.@:/-]{2,}$`)
	groupKind  = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+$`)
)

// A checker normalizes values in place, and collects the problems of those that are wrong. It trims every text except
// a filter's value, since elsewhere a space at either end can only be a slip.
type checker struct{ problems }

func (c *checker) input(in *Input) {
	c.settings(&in.Settings, inputPath)
	c.regionList(inputPath("regions"), &in.Regions)
	c.fieldPath(inputPath("ownerPath"), &in.OwnerPath)
	c.tagFilters(inputPath("tagFilters"), in.TagFilters)
	c.accounts(inputPath("accounts"), in.Accounts)
	c.placeholders(inputPath("equivalentEmptyExternalNames"), &in.EquivalentEmptyExternalNames)
	c.migrateFrom(inputPath("migrateFrom"), in.MigrateFrom)
}

// settings serves both the Input and the flags, so the caller says how a field's name is spelled in a problem.
func (c *checker) settings(s *Settings, path func(name string) *field.Path) {
	c.scope(path("scope"), &s.Scope)
	c.scope(path("formerScope"), &s.FormerScope)
	c.otherScopes(path("otherScopes"), &s.OtherScopes)
	c.lookupRole(path("lookupRole"), &s.LookupRole)
	oneOf(c, path("onNotFound"), &s.OnNotFound, Create, Fail)
	oneOf(c, path("onMissingTag"), &s.OnMissingTag, Fail, UseARN)
	oneOf(c, path("onUnscoped"), &s.OnUnscoped, Fail, Import, Ignore)
	oneOf(c, path("onImport"), &s.OnImport, Observe, Manage)
	oneOf(c, path("carrier"), &s.Carrier, NoCarrier, SSMParameter)
}

// oneOf takes a choice in any letter case, or none, and leaves the choice's own spelling.
func oneOf[T ~string](c *checker, path *field.Path, value *T, choices ...T) {
	trim(value)
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(string(*value), string(choice)) {
			*value = choice
			return
		}
		names = append(names, string(choice))
	}
	if *value != "" {
		c.addf(path, "is %.40q, use %s", *value, strings.Join(names, " or "))
	}
}

// each checks every entry of a list, unless the list is longer than the limit.
func each[T any](c *checker, path *field.Path, list []T, limit int, check func(*field.Path, *T)) {
	if len(list) > limit {
		c.addf(path, "has %d entries, the limit is %d", len(list), limit)
		return
	}
	for i := range list {
		check(path.Index(i), &list[i])
	}
}

func trim[T ~string](text *T) { *text = T(strings.TrimSpace(string(*text))) }

func (c *checker) scope(path *field.Path, scope *string) {
	trim(scope)
	if strings.HasPrefix(*scope, "<") && strings.HasSuffix(*scope, ">") {
		c.addf(path, "is still a placeholder in <>: put a control plane's name, such as prod-eu, in its place")
	} else if !catalog.IsPortableTagValue(*scope) {
		c.addf(path, "must fit in a tag, use at most %d ASCII letters, digits, spaces and _.:/=+-@, not starting with aws:",
			catalog.MaxPortableTagValue)
	}
}

// otherScopes leaves one scope in each entry, though an entry may have been typed with several. No scope has a comma.
func (c *checker) otherScopes(path *field.Path, list *[]string) {
	var all []string
	each(c, path, *list, maxScopes, func(path *field.Path, entry *string) {
		for pattern := range strings.SplitSeq(*entry, ",") {
			c.scope(path, new(strings.ReplaceAll(pattern, "*", "x")))
			if pattern = strings.TrimSpace(pattern); pattern != "" {
				all = append(all, pattern)
			}
		}
	})
	*list = all
}

// otherScopesBesideScope refuses one list for all clusters. With prod and staging both on it, a mistyped prod would pass.
func (c *checker) otherScopesBesideScope(path func(name string) *field.Path, s Settings) {
	if slices.Contains(s.OtherScopes, s.Scope) {
		c.addf(
			path("otherScopes"),
			"has this control plane's own scope %q: list only the others, so that a mistyped scope is caught",
			s.Scope,
		)
	}
}

func (c *checker) lookupRole(path *field.Path, name *string) {
	trim(name)
	if *name != "" && !roleName.MatchString(*name) {
		c.addf(path, "must be a role's name such as importer, not its ARN")
	}
}

// regionList leaves one region in each entry, though an entry may have been typed with several.
func (c *checker) regionList(path *field.Path, list *[]string) {
	var all []string
	each(c, path, *list, maxRegions, func(path *field.Path, entry *string) {
		all = append(all, c.regions(path, *entry)...)
	})
	*list = all
}

// regions splits a text at commas and spaces.
func (c *checker) regions(path *field.Path, text string) []string {
	if text == "" {
		return nil
	}
	regions := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(regions) > maxRegions {
		c.addf(path, "has more than %d regions, keep those that the XR has resources in", maxRegions)
		return nil
	}
	for _, region := range regions {
		if !aws.IsRegion(region) {
			c.addf(path, "%.40q is not an AWS region such as eu-west-1", region)
		}
	}
	return regions
}

func (c *checker) fieldPath(path *field.Path, value *string) {
	trim(value)
	if *value != "" && SplitPath(*value) == nil {
		c.addf(path, "%.80q is not a field path such as spec.tenantId or metadata.labels[example.org/team]", *value)
	}
}

func (c *checker) tagFilters(path *field.Path, filters []TagFilter) {
	seen := map[string]bool{}
	each(c, path, filters, maxTagFilters, func(path *field.Path, f *TagFilter) {
		trim(&f.Key)
		c.filterKey(path.Child("key"), f.Key, seen)
		seen[f.Key] = true
		c.filterValue(path, f)
	})
}

func (c *checker) filterKey(path *field.Path, key string, seen map[string]bool) {
	switch {
	case key == "":
		c.addf(path, "is required")
	case utf8.RuneCountInString(key) > catalog.MaxTagKey:
		c.addf(path, "is longer than AWS's limit of %d characters", catalog.MaxTagKey)
	case key == "crossplane-name", key == "crossplane-kind", key == "crossplane-owner":
		c.addf(path, "lookups already filter by %s, remove this filter", key)
	case seen[key]:
		c.addf(path, "%q has a filter already, keep one of them", key)
	}
}

// filterValue leaves only the field that the strategy selects.
func (c *checker) filterValue(path *field.Path, f *TagFilter) {
	trim(&f.ValuePath)
	oneOf(c, path.Child("strategy"), &f.Strategy, "value", "valuePath")
	switch {
	case f.Strategy == "" && f.Value != "" && f.ValuePath != "":
		c.addf(path.Child("strategy"), "is required to choose between value and valuePath")
	case f.Strategy == "valuePath", f.Strategy == "" && f.ValuePath != "":
		f.Value = ""
		if f.ValuePath == "" {
			c.addf(path.Child("valuePath"), "is required with the strategy valuePath")
		}
		c.fieldPath(path.Child("valuePath"), &f.ValuePath)
	case f.Strategy == "value", f.Strategy == "":
		f.ValuePath = ""
		if f.Value == "" {
			c.addf(path.Child("value"), "is required, unless the strategy is valuePath")
		}
		if utf8.RuneCountInString(f.Value) > catalog.MaxTagValue {
			c.addf(path.Child("value"), "is longer than AWS's limit of %d characters", catalog.MaxTagValue)
		}
	}
}

func (c *checker) accounts(path *field.Path, accounts []Account) {
	seen := map[string]bool{}
	each(c, path, accounts, maxAccounts, func(path *field.Path, a *Account) {
		trim(&a.ProviderConfig)
		trim(&a.Credentials)
		switch {
		case a.ProviderConfig == "":
			c.addf(path.Child("providerConfig"), "is required")
		case seen[a.ProviderConfig]:
			c.addf(path.Child("providerConfig"), "%.80q has an entry already, keep one of them", a.ProviderConfig)
		}
		seen[a.ProviderConfig] = true
		each(c, path.Child("assumeRoleChain"), a.AssumeRoleChain, maxRoles, c.role)
	})
}

// role shows neither value: an external id is a secret, and may have been pasted in the wrong field.
func (c *checker) role(path *field.Path, role *Role) {
	trim(&role.RoleARN)
	trim(&role.ExternalID)
	if !roleARN.MatchString(role.RoleARN) {
		c.addf(path.Child("roleARN"), "must be a role's ARN such as arn:aws:iam::111122223333:role/importer")
	}
	if role.ExternalID != "" && (!externalID.MatchString(role.ExternalID) || len(role.ExternalID) > 1224) {
		c.addf(path.Child("externalID"), "must be 2 to 1224 letters, digits and _+=,.@:/-")
	}
}

// placeholders merges the lists of keys that are spellings of one kind.
func (c *checker) placeholders(path *field.Path, byKind *map[string][]string) {
	typed := *byKind
	if typed == nil {
		return
	}
	merged := map[string][]string{}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		kind := normalKind(key)
		c.groupKind(path.Key(key), kind, "securitygroupingressrule.ec2.aws.upbound.io")
		each(c, path.Key(key), typed[key], maxNames, func(_ *field.Path, name *string) {
			merged[kind] = append(merged[kind], strings.TrimSpace(*name))
		})
	}
	*byKind = merged
}

func (c *checker) migrateFrom(path *field.Path, m *MigrateFrom) {
	if m == nil {
		return
	}
	m.CompositeKind = normalKind(m.CompositeKind)
	if m.CompositeKind != "" {
		c.groupKind(path.Child("compositeKind"), m.CompositeKind, "xnetwork.example.org")
	}
	m.ParentKind = normalKind(m.ParentKind)
	if m.ParentKind != "" {
		c.groupKind(path.Child("parentKind"), m.ParentKind, "xplatform.example.org")
	}
}

func normalKind(kind string) string { return strings.ToLower(strings.TrimSpace(kind)) }

func (c *checker) groupKind(path *field.Path, value, example string) {
	if !groupKind.MatchString(value) {
		c.addf(path, "must be Kind.group with no version, such as %s", example)
	}
}
