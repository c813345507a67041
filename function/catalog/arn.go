package catalog

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
)

type arnRule struct {
	services []string
	pattern  func() *regexp.Regexp
	template string
	// former holds the templates of older providers, whose names live on in tags.
	former []string
	other  *otherName
}

// An otherName is a form of external name that is right too, but that the ARN doesn't give in full.
type otherName struct {
	Pattern *regexp.Regexp `json:"pattern"`
	// Group is a template for what the pattern's group must hold, if it has one.
	Group string `json:"group"`
}

// name fills in one of the rule's templates. It returns "" for an ARN of another shape.
func (r *arnRule) name(template, text string) string {
	a, err := arn.Parse(text)
	if err != nil || !slices.Contains(r.services, a.Service) || IsAlias(text) {
		return ""
	}
	pattern := r.pattern()
	match := pattern.FindStringSubmatchIndex(a.Resource)
	if match == nil {
		return ""
	}
	// The groups come last, since an alarm's name may itself hold "{region}".
	for _, field := range []struct{ placeholder, value string }{
		{"{partition}", a.Partition}, {"{domain}", domainOf(a.Partition)},
		{"{region}", a.Region}, {"{account}", a.AccountID}, {"{arn}", text},
	} {
		if field.value == "" && strings.Contains(template, field.placeholder) {
			return ""
		}
		template = strings.ReplaceAll(template, field.placeholder, strings.ReplaceAll(field.value, "$", "$$"))
	}
	return string(pattern.ExpandString(nil, template, a.Resource, match))
}

// domainOf returns "" for an unknown partition.
func domainOf(partition string) string {
	for _, p := range data().Partitions {
		if p.Name == partition {
			return p.Domain
		}
	}
	return ""
}

func (r *arnRule) isOtherName(externalName, arn string) bool {
	if r.other == nil {
		return false
	}
	match := r.other.Pattern.FindStringSubmatch(externalName)
	return match != nil && (r.other.Group == "" || match[1] == r.name(r.other.Group, arn))
}

// NameFromARN returns the external name under the kind's verified rule, in the newest
// provider's form. It returns "" if there is no such rule or the ARN has another shape.
// An MR may hold another name that is right too, such as an RDS Instance's resource id: see Contradicts.
func (k *Kind) NameFromARN(text string) string {
	if k.rule == nil {
		return ""
	}
	return k.rule.name(k.rule.template, text)
}

// IsCopy reports whether the ARN is of something that only inherited its tags
// from a resource of this kind. It is false in any doubt, since dropping the
// real resource would read as "not found".
func (k *Kind) IsCopy(text string) bool {
	shape := shapeOf(text)
	return k.Known && slices.ContainsFunc(data().Copies, func(c copyShape) bool {
		return c.Pattern.MatchString(shape) && !slices.Contains(c.Kinds, k.Name)
	})
}

// IsAlias reports whether the ARN is a second one of a resource that AWS lists twice.
func IsAlias(text string) bool { return data().Alias.MatchString(shapeOf(text)) }

func shapeOf(text string) string {
	a, err := arn.Parse(text)
	if err != nil {
		return ""
	}
	return a.Service + ":" + a.Resource
}

// Contradicts reports whether the ARN gives another external name under a verified rule,
// whichever supported provider wrote the name.
// Several services fold names to lower case, or take the ARN as a name.
func (k *Kind) Contradicts(externalName, arn string) bool {
	if externalName == "" || externalName == arn || k.ImportedByRevision {
		return false
	}
	inARN := k.NameFromARN(arn)
	if inARN == "" || strings.EqualFold(inARN, externalName) || k.rule.isOtherName(externalName, arn) {
		return false
	}
	return !slices.ContainsFunc(k.rule.former, func(template string) bool {
		return strings.EqualFold(k.rule.name(template, arn), externalName)
	})
}

// HasOwnShape reports whether the ARN is known to be one of this kind's. It is false where no shape is known.
func (k *Kind) HasOwnShape(arn string) bool {
	return k.NameFromARN(arn) != "" || k.shape != nil && k.shape.MatchString(shapeOf(arn)) && !IsAlias(arn)
}

// HasARNRule reports whether NameFromARN can give anything for the kind.
func (k *Kind) HasARNRule() bool { return k.rule != nil }

// IsAnotherNameOf reports whether the name stands for the resource with this ARN, for
// a kind whose external name changes after an import: orders, and then db-ABC.
func (k *Kind) IsAnotherNameOf(name, arn string) bool {
	return (k.AnnotatedByName || k.ImportedByRevision || k.ImportedByName) && name != "" && k.NameFromARN(arn) == name
}
