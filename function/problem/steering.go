package problem

import (
	"cmp"
	"fmt"

	"function-aws-importer/function/state/stored"
)

// These problems come from the annotations that steer a resource.

// Malformed is for an annotation that can't be read.
func Malformed(annotation, fault, example string) *Problem {
	return risk("Malformed", ReasonInvalidInput,
		fmt.Sprintf("the annotation %s is malformed: %s", annotation, fault),
		fmt.Sprintf("Write it as in %q", example))
}

// OverridesOff is for what one of the XR's annotations would decide, were it allowed.
func OverridesOff(annotation string) *Problem {
	return &Problem{
		Code:    "OverridesOff",
		Finding: "the XR's annotation " + annotation + " would decide it, but allowOverrides is not set",
		Fix: "If it is a mistake, remove it. " +
			"If it is meant, an operator can set allowOverrides: true in the Input, or IMPORTER_ALLOW_OVERRIDES",
		Reason: ReasonInvalidInput,
	}
}

// UnknownKey is a warning.
var UnknownKey = &Problem{
	Code:    "UnknownKey",
	Finding: "the XR's import or create annotation names this key, but no desired AWS resource has it",
	Fix:     "Correct it, unless the Composition adds that resource later",
}

// CannotAdoptKind is for a kind whose external name a listing doesn't give.
func CannotAdoptKind(kind string) *Problem {
	return &Problem{
		Code: "CannotAdoptKind",
		Finding: fmt.Sprintf(
			"the kind %s can't be adopted by its tags: AWS doesn't list it, or no verified rule reads its ARN",
			clip(kind),
		),
		Fix:    fixImportOrCreate,
		Reason: ReasonUnknownKind,
	}
}

// NothingToAdopt is a refusal, since the selector may be mistyped.
func NothingToAdopt(region string) *Problem {
	return &Problem{
		Code:    CodeNothingToAdopt,
		Remedy:  remedyCreateUnderFail,
		Finding: fmt.Sprintf("nothing of its kind in %s has the tags of its annotation %s", region, stored.AnnotationAdopt),
		Fix:     fixImportIfItExists,
	}
}

// SeveralToAdopt is for a selector that is too wide.
func SeveralToAdopt(arns []string) *Problem {
	return &Problem{
		Code:    "SeveralToAdopt",
		Finding: "several resources have the tags of its annotation " + stored.AnnotationAdopt + ": " + listARNs(arns),
		Fix:     "List the wrong ones in " + fixIgnore + ", or add a tag to the selector",
	}
}

// BelongsToAnother is for what adopt or import would take from another owner, scope or namespace.
func BelongsToAnother(arn, tag, value string) *Problem {
	p := &Problem{
		Code:    CodeBelongsToAnother,
		Finding: fmt.Sprintf("%s is tagged %s=%s, so it is another's", clip(arn), tag, Quote(value)),
	}
	p.Fix = "If that is a mistake, name the right resource. If it has moved here, " +
		fixFormerly + ": <its " + stored.TagOwner + ">" + needsOverrides
	if tag == stored.TagScope {
		p.Fix = "If that is a mistake, name the right resource. " +
			"If that control plane is stopped for good, set formerScope: " + Quote(value)
	}
	return p
}

// ImportIsNotOurs is for an import annotation that the resource's own tags or records contradict.
func ImportIsNotOurs(wanted string, found []string) *Problem {
	return &Problem{
		Code:    CodeImportIsNotOurs,
		Finding: fmt.Sprintf("the XR's import annotation gives it %s, but its own tags find %s", Quote(wanted), listARNs(found)),
		Fix:     "Correct the annotation. If it is right, list what was found in " + fixIgnore,
	}
}

// ImportIsGone is for an import annotation that names nothing that exists.
func ImportIsGone(wanted, region string) *Problem {
	return &Problem{
		Code: CodeImportIsGone,
		Finding: fmt.Sprintf("the XR's import annotation gives it %s, which was deleted or is not in this account in %s",
			Quote(wanted), region),
		Fix: "Correct the annotation. If there is nothing to import, take the key out of it, and " + fixCreate,
	}
}

// ImportIsIgnored is for two annotations that contradict each other.
func ImportIsIgnored(wanted string) *Problem {
	return &Problem{
		Code:    "ImportIsIgnored",
		Finding: fmt.Sprintf("the XR's import annotation gives it %s, which is on the XR's ignore list", Quote(wanted)),
		Fix:     "Take it out of one of the two",
	}
}

// StaleImport is the risk of an import annotation that a rebuild would stumble over.
var StaleImport = risk("StaleImport", ReasonUnstableName, "the XR's import annotation gives it another external name than it has",
	"Correct the annotation, or take the key out of it")

// SteeredIsAnothers is the risk of an adopted or imported resource that another XR has tagged since.
var SteeredIsAnothers = risk("SteeredIsAnothers",
	ReasonFilterMismatch,
	"its tags on AWS have another's owner, scope or namespace, so a rebuild would refuse it",
	"Have the Composition set its external name",
)

// AdoptedLacksTag is the risk of an observed resource that its selector no longer finds.
func AdoptedLacksTag(key string) *Problem {
	return risk("AdoptedLacksTag", ReasonFilterMismatch,
		fmt.Sprintf("its tag %s on AWS is not the one that adopt and tagFilters look for", Quote(key)),
		"Correct the tag or the selector")
}

// AdoptsOtherAPIScope is for a selector whose only match was made under the kind's twin.
func AdoptsOtherAPIScope(arn, kind string) *Problem {
	return &Problem{
		Code:    "AdoptsOtherAPIScope",
		Finding: fmt.Sprintf("%s has the tags of its adopt annotation, but was managed as a %s", clip(arn), Quote(kind)),
		Fix: "If it is this resource and its old MR is gone, " + fixImport + needsOverrides +
			"; for all XRs, set migrateFrom: {}. If not, list it in " + fixIgnore + ", and " + fixCreate,
	}
}

// ImportIsARN takes the external name that the ARN gives, if any.
func ImportIsARN(arn, externalName string) *Problem {
	return &Problem{
		Code:    "ImportIsARN",
		Finding: fmt.Sprintf("the XR's import annotation gives it %s, but this kind's external name is no such ARN", Quote(arn)),
		Fix:     "Write " + Quote(cmp.Or(externalName, "<external name>")) + " in its place",
	}
}

// OnlyFormerMRHasName is for a renamed key whose metadata.name stays. Its importItem may be empty.
func OnlyFormerMRHasName(externalName, mr, importItem string) *Problem {
	return &Problem{
		Code: "OnlyFormerMRHasName",
		Finding: fmt.Sprintf(
			"no tag or record leads to %s, and its former MR %s must be gone before a new one can have that name",
			Quote(externalName),
			Quote(mr),
		),
		Fix:    "To keep the resource, " + fixImport + needsOverrides + ". Or give it another metadata.name in the Composition",
		Remedy: remedyImport("To import it", importItem),
	}
}

// FormerlyFoundNothing warns of what may be a mistyped owner.
func FormerlyFoundNothing(owner string) *Problem {
	return &Problem{
		Code:    "FormerlyFoundNothing",
		Finding: fmt.Sprintf("it is new, since the former owner %s has nothing for it either", Quote(owner)),
		Fix:     "If it should have, correct the XR's formerly annotation" + fixUndo,
	}
}
