package catalog

import (
	"regexp"
	"slices"
)

// A Parent says within what a kind's external names are unique.
type Parent struct {
	Fields []string       `json:"fields"`
	InARN  *regexp.Regexp `json:"inARN"`
}

// HasParent reports whether two of the kind's resources in one account and region may have one external name.
func (k *Kind) HasParent() bool { return len(k.ParentFields) > 0 }

// ParentInARN returns the value of the first of the ParentFields, if the ARN shows it.
func (k *Kind) ParentInARN(arn string) (value string, isShown bool) {
	if k.parentInARN == nil {
		return "", false
	}
	match := k.parentInARN.FindStringSubmatch(shapeOf(arn))
	if match == nil {
		return "", false
	}
	return match[1], true
}

// describeParent needs the kind's References. A field that none of them fills has no Selector and no Ref.
func (k *Kind) describeParent(parent Parent) {
	k.parentInARN = parent.InARN
	for _, field := range parent.Fields {
		reference := Reference{Field: field}
		if i := slices.IndexFunc(k.References, func(r Reference) bool { return r.Path() == field }); i >= 0 {
			reference = k.References[i]
		}
		k.ParentFields = append(k.ParentFields, reference)
	}
}

// IsOptionalParent reports whether a spec may leave the field out for good.
func IsOptionalParent(field string) bool { return slices.Contains(data().OptionalParents, field) }
