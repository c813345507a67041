package problem

import (
	"strings"

	"al.essio.dev/pkg/shellescape"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// These are the causes and fixes that 'audit --against' gives for a resource that is not restored.
const (
	RestoreNoXR        = "Its XR is not in the cluster. Apply the XR, or its claim, under its old name."
	RestoreNoManifest  = "No Composition makes it. Pass its manifest through 'function-aws-importer fill --from' with this report, and apply the result."
	RestoreNotComposed = "Its XR is back, but has not composed it yet. It may belong to a later stage."
	RestoreNotObserved = "Its MR is back, but the provider has yet to report on it."
	RestoreTerminating = "Its MR is being deleted. See that it keeps its AWS resource, and that its XR is applied."
	RestoreHeld        = "The function holds it. Its XR's events say why."
	RestoreElsewhere   = "It is in another account or region than it was. Correct its ProviderConfig or its region."
	RestoreTwoMRs      = "Two MRs have this resource, or this XR's key. Make the wrong one keep its resource, and delete that MR."
	RestoreSwapped     = "It has a resource that another MR had. Give it the old external name, and delete nothing."
	RestoreOtherName   = "It has another resource than it had. If the old one still exists, the new one is a duplicate: " +
		"give the MR the old external name, and delete the new resource. If the old one was deleted, " + keepNewReport
	RestoreCreatedAnew = "The provider has created it anew under its old name, so whatever the old one held is gone. " +
		"Restore its contents from a backup. Then " + keepNewReport
	RestoreStuck = "The provider began to create it anew, and never learned the result. Look on AWS for a duplicate, and delete that. " +
		"See that the MR has the old external name, and then remove its annotation " + stored.AnnotationCreatePending + "."
	RestoreMayBeCreatedAnew = "This MR has created its resource, and the kept report is of an older format that doesn't say when. " +
		"If that was after the loss, the resource is new and empty: restore its contents from a backup. Then " + keepNewReport

	keepNewReport = "keep a new report in place of this one, once nothing is missing, held or refused."
)

// RestoreTaken takes the owner that has the resource now.
func RestoreTaken(owner string) string {
	return "Another XR has it now: " + Quote(owner) + ". " +
		"If that is wrong, make that XR's MRs keep their resources, and delete that XR. " +
		"If the move was meant, " + keepNewReport
}

// RestoreNotSynced takes the message of the MR's Synced condition.
func RestoreNotSynced(message string) string {
	return "Its MR is back, but is not synced. The provider says " + Quote(message) + "."
}

// These are the commands that 'audit --against' adds to the function's own. Each is a line of its own, as theirs are.

const beforeCommand = ", run: "

// HasCommand reports whether the message ends with a command.
func HasCommand(message string) bool { return strings.Contains(message, beforeCommand+"kubectl ") }

// ForCluster puts kubectl's flags for choosing a cluster into each command of the message that lacks them.
func ForCluster(message string, flags []string) string {
	if len(flags) == 0 {
		return message
	}
	plain := beforeCommand + "kubectl "
	flagged := plain + shellescape.QuoteCommand(flags) + " "
	return strings.ReplaceAll(strings.ReplaceAll(message, flagged, plain), plain, flagged)
}

// ToSeeWhy is for a message that leaves the details to the object's conditions and events.
func ToSeeWhy(o object.Ref) string { return "\nTo see more" + beforeCommand + kubectl("describe", o) }

// ToImportAsBefore takes the external names that the kept report has, by key. With none it is empty.
func ToImportAsBefore(xr Target, externalNames map[string]string) string {
	var problems []Problem
	for key, name := range externalNames {
		problems = append(problems, Problem{Remedy: Remedy{
			When:           "If what it had before the loss still exists",
			Annotation:     stored.AnnotationImport,
			Item:           key + "=" + name,
			NeedsOverrides: true,
		}})
	}
	return strings.Join(append([]string{""}, new(Findings).commands(problems, xr)...), "\n")
}

// ToNameAsBefore takes an MR that has another resource than the kept report's.
func ToNameAsBefore(mr object.Ref, externalName string) string {
	annotate := kubectl("annotate", mr, "--overwrite", stored.AnnotationExternalName+"="+externalName)
	return "\nTo give it the old one" + beforeCommand + annotate
}
