package v1beta1

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/catalog"
)

var (
	roleARN    = regexp.MustCompile(`^arn:aws[a-z-]*:iam::\d{12}:role/[!-~]+$`)
	roleName   = regexp.MustCompile(`^([\w+=,.@-]+/)*[\w+=,.@-]{1,64}$`)
	externalID = regexp.MustCompile(`^[\w+=,.@:/-]{2,}$`)
	groupKind  = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+$`)
)

// CheckFlags checks and normalizes settings that came from the command line.
func (s *Settings) CheckFlags() error {
	r := &reader{}
	s.Scope, s.LookupRole = strings.TrimSpace(s.Scope), strings.TrimSpace(s.LookupRole)
	s.FormerScope = strings.TrimSpace(s.FormerScope)
	r.checkSettings(s, func(_, flag string) string { return flag })
	s.Regions = r.checkRegions(field.NewPath("--regions"), strings.Join(s.Regions, ","))
	return r.err()
}

func (r *reader) checkSettings(s *Settings, spell func(field, flag string) string) {
	path := func(name, flag string) *field.Path { return field.NewPath(spell(name, flag)) }
	r.checkScope(path("scope", "--scope"), s.Scope)
	r.checkScope(path("formerScope", "--former-scope"), s.FormerScope)
	if s.LookupRole != "" && !roleName.MatchString(s.LookupRole) {
		r.problemf(path("lookupRole", "--lookup-role"), "must be a role's name such as importer, not its ARN")
	}
	r.checkChoice(path("onNotFound", "--on-not-found"), (*string)(&s.OnNotFound), string(Create), string(Fail))
	r.checkChoice(path("onMissingTag", "--on-missing-tag"), (*string)(&s.OnMissingTag), string(Fail), string(UseARN))
	r.checkChoice(path("onUnscoped", "--on-unscoped"), (*string)(&s.OnUnscoped), string(Fail), string(Import), string(Ignore))
	r.checkChoice(path("carrier", "--carrier"), (*string)(&s.Carrier), string(NoCarrier), string(SSMParameter))
}

func (r *reader) checkScope(path *field.Path, scope string) {
	if strings.HasPrefix(scope, "<") && strings.HasSuffix(scope, ">") {
		r.problemf(path, "is still a placeholder in <>: put a control plane's name, such as prod-eu, in its place")
	} else if !catalog.IsPortableTagValue(scope) {
		r.problemf(path, "must fit in a tag, use at most %d ASCII letters, digits, spaces and _.:/=+-@, not starting with aws:",
			catalog.MaxPortableTagValue)
	}
}

func (r *reader) checkRegions(path *field.Path, list string) []string {
	regions := splitRegions(list)
	if len(regions) > maxRegions {
		r.problemf(path, "has more than %d regions, keep those that the XR has resources in", maxRegions)
		return nil
	}
	for _, region := range regions {
		if !aws.IsRegion(region) {
			r.problemf(path, "%.40q is not an AWS region such as eu-west-1", region)
		}
	}
	return regions
}

func splitRegions(list string) []string {
	if list == "" {
		return nil
	}
	return strings.FieldsFunc(strings.ToLower(list), func(c rune) bool { return c == ',' || unicode.IsSpace(c) })
}

func (r *reader) checkChoice(path *field.Path, value *string, choices ...string) {
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(*value), choice) {
			*value = choice
			return
		}
	}
	if *value != "" {
		r.problemf(path, "is %.40q, use %s", *value, strings.Join(choices, " or "))
	}
}

func (r *reader) checkFilterKey(path *field.Path, key string, earlier []TagFilter) {
	switch {
	case key == "":
		r.problemf(path, "is required")
	case utf8.RuneCountInString(key) > catalog.MaxTagKey:
		r.problemf(path, "is longer than AWS's limit of %d characters", catalog.MaxTagKey)
	case key == "crossplane-name", key == "crossplane-kind", key == "crossplane-owner":
		r.problemf(path, "lookups already filter by %s, remove this filter", key)
	case slices.ContainsFunc(earlier, func(f TagFilter) bool { return f.Key == key }):
		r.problemf(path, "%q has a filter already, keep one of them", key)
	}
}

// checkFilterValue leaves only the field that the strategy selects.
func (r *reader) checkFilterValue(path *field.Path, f *TagFilter) {
	r.checkChoice(path.Child("strategy"), &f.Strategy, "value", "valuePath")
	switch {
	case f.Strategy == "" && f.Value != "" && f.ValuePath != "":
		r.problemf(path.Child("strategy"), "is required to choose between value and valuePath")
	case f.Strategy == "valuePath", f.Strategy == "" && f.ValuePath != "":
		f.Value = ""
		if f.ValuePath == "" {
			r.problemf(path.Child("valuePath"), "is required with the strategy valuePath")
		}
		r.checkFieldPath(path.Child("valuePath"), f.ValuePath)
	case f.Strategy == "value", f.Strategy == "":
		f.ValuePath = ""
		if f.Value == "" {
			r.problemf(path.Child("value"), "is required, unless the strategy is valuePath")
		}
		if utf8.RuneCountInString(f.Value) > catalog.MaxTagValue {
			r.problemf(path.Child("value"), "is longer than AWS's limit of %d characters", catalog.MaxTagValue)
		}
	}
}

func (r *reader) checkFieldPath(path *field.Path, value string) {
	if value != "" && SplitPath(value) == nil {
		r.problemf(path, "%.80q is not a field path such as spec.tenantId or metadata.labels[example.org/team]", value)
	}
}

func (r *reader) checkGroupKind(path *field.Path, value, example string) {
	if !groupKind.MatchString(value) {
		r.problemf(path, "must be Kind.group with no version, such as %s", example)
	}
}

func (r *reader) checkProviderConfig(path *field.Path, name string, earlier []Account) {
	switch {
	case name == "":
		r.problemf(path, "is required")
	case slices.ContainsFunc(earlier, func(a Account) bool { return a.ProviderConfig == name }):
		r.problemf(path, "%.80q has an entry already, keep one of them", name)
	}
}

// checkRole shows neither value: an external id is a secret, and may have been pasted in the wrong field.
func (r *reader) checkRole(path *field.Path, role Role) {
	if !roleARN.MatchString(role.RoleARN) {
		r.problemf(path.Child("roleARN"), "must be a role's ARN such as arn:aws:iam::111122223333:role/importer")
	}
	if role.ExternalID != "" && (!externalID.MatchString(role.ExternalID) || len(role.ExternalID) > 1224) {
		r.problemf(path.Child("externalID"), "must be 2 to 1224 letters, digits and _+=,.@:/-")
	}
}
