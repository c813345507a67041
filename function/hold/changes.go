package hold

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state/object"
)

// mayBeSecret is for a path and for a value. The provider keeps what it knows to be secret out of the spec, but people put
// passwords into variables, user data, parameters and the URLs of webhooks too.
var mayBeSecret = regexp.MustCompile(
	`(?i)passw|passphrase|secret|token|credential|authoriz|(api|access|auth|private|shared|license).?key|` +
		`user.?data|value|variables|environment|parameters|arguments|properties|header|body|content|\bscript|input|://[^/]*(@|/\w)`,
)

// contextShown is how much of what two long values have in common is shown before the place where they part.
const contextShown = 60

// change words the difference, with no value that may be secret.
func (d difference) change() problem.Change {
	live, wanted := asJSON(d.live), asJSON(d.wanted)
	if slices.ContainsFunc([]string{d.path, live, wanted}, mayBeSecret.MatchString) {
		return problem.Change{Field: d.path}
	}
	common := 0
	for common < min(len(live), len(wanted)) && live[common] == wanted[common] {
		common++
	}
	if skipped := common - contextShown; skipped > contextShown {
		live, wanted = "..."+strings.ToValidUTF8(live[skipped:], ""), "..."+strings.ToValidUTF8(wanted[skipped:], "")
	}
	return problem.Change{Field: d.path, Live: live, Wanted: wanted}
}

// asJSON shows a text that is itself JSON, such as a policy, with sorted keys and no further quoting.
func asJSON(v *structpb.Value) string {
	if isNull(v) {
		return "nothing"
	}
	if inner := parseJSON(v.GetStringValue()); inner != nil {
		v = inner
	}
	text, _ := json.Marshal(v.AsInterface()) // What came as JSON encodes again.
	return string(text)
}

// ChangesIn is for the audit, which has a held MR but not its Composition. It leaves out the fields that a selector fills.
func ChangesIn(kind *catalog.Kind, mr object.Object) (changes []problem.Change) {
	spec := mr.At("spec", "forProvider").Clone()
	for _, reference := range kind.References {
		for _, block := range spec.BlocksAt(reference.Block) {
			if block[reference.Selector] != nil && !(slot{Reference: reference, desired: block}).resolvesAlways() {
				delete(block, reference.Field)
			}
		}
	}
	for _, d := range newComparison(kind).ofSpec(spec, mr.At("status", "atProvider")) {
		changes = append(changes, d.change())
	}
	return changes
}
