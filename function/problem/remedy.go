package problem

import (
	"slices"
	"strings"
	"unicode"

	"al.essio.dev/pkg/shellescape"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// maxKeysInCommand keeps a command short enough to read before it is run. With more keys it says "*".
const maxKeysInCommand = 20

// A Remedy is the one command that mends a problem for one XR. The Remedies of a message
// that set the same annotation become one command, since the second would overwrite the first.
type Remedy struct {
	// When says in which case to run the command, as in "If it is really new".
	When string
	// Annotation is the XR's annotation to set, and Item what to put into it. With no Item, that is the resource's key.
	Annotation, Item string
	// NeedsOverrides means that the annotation counts only with allowOverrides.
	NeedsOverrides bool
	// Command takes the place of an annotation. It is quoted for the shell.
	Command string
}

// A Target is the XR that a command is for.
type Target struct {
	object.Ref
	AllowsOverrides bool
	// ItemsIn returns what the annotation lists now, which a command must keep.
	ItemsIn func(annotation string) []string
}

// The remedies that many problems share.
var (
	remedyCreate          = Remedy{When: "If it is really new", Annotation: stored.AnnotationCreate}
	remedyCreateUnderFail = Remedy{When: remedyCreate.When, Annotation: stored.AnnotationCreate, NeedsOverrides: true}
	remedyReplace         = Remedy{When: "To have a new one", Annotation: stored.AnnotationCreate, NeedsOverrides: true}
)

func remedyFormerly(owner string) Remedy {
	return Remedy{
		When:           "If that XR has become this one",
		Annotation:     stored.AnnotationFormerly,
		Item:           owner,
		NeedsOverrides: true,
	}
}

// remedyImport is no remedy if the annotation can't express the item, which is then empty.
func remedyImport(when, item string) Remedy {
	if item == "" {
		return Remedy{}
	}
	return Remedy{When: when, Annotation: stored.AnnotationImport, Item: item, NeedsOverrides: true}
}

// remedyKeep makes an MR keep its resource. These policies do that in both API scopes.
func remedyKeep(mr object.Ref) Remedy {
	const patch = `{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}`
	return Remedy{When: "To keep the resource", Command: kubectl("patch", mr, "--type", "merge", "-p", patch)}
}

// UnderFail returns the problem as it is under onNotFound: Fail, where create needs allowOverrides.
func (p *Problem) UnderFail() *Problem {
	strict := *p
	strict.Remedy.NeedsOverrides = strict.Remedy.NeedsOverrides || p.Remedy.Annotation == stored.AnnotationCreate
	return &strict
}

func kubectl(verb string, target object.Ref, arguments ...string) string {
	words := []string{"kubectl", verb, target.GroupKind(), target.Name}
	if target.Namespace != "" {
		words = append(words, "-n", target.Namespace)
	}
	words = append(words, arguments...)
	// Whatever shows such a character escapes it, and that would undo the quoting for the shell.
	if strings.ContainsFunc(strings.Join(words, ""), func(c rune) bool { return !unicode.IsPrint(c) }) {
		return "# No command can be shown, since a name has a character that is not printable."
	}
	return shellescape.QuoteCommand(words)
}

// commands gives a line to each remedy of the problems. No command is ever cut short.
func (f *Findings) commands(problems []Problem, xr Target) (lines []string) {
	var remedies []Remedy
	items := map[Remedy][]string{}
	for _, p := range problems {
		shared := p.Remedy
		shared.Item = ""
		if !slices.Contains(remedies, shared) && shared != (Remedy{}) {
			remedies = append(remedies, shared)
		}
		if p.Remedy.Item == "" {
			items[shared] = append(items[shared], f.keys[p]...)
		} else {
			items[shared] = append(items[shared], p.Remedy.Item)
		}
	}
	for _, r := range remedies {
		when := r.When
		if r.NeedsOverrides && !xr.AllowsOverrides {
			when += needsOverrides
		}
		command := r.Command
		if command == "" {
			command = kubectl("annotate", xr.Ref, "--overwrite", r.Annotation+"="+valueOf(r.Annotation, xr, items[r]))
		}
		lines = append(lines, when+beforeCommand+command)
	}
	return lines
}

// valueOf adds the items to those that the XR's annotation has.
func valueOf(annotation string, xr Target, items []string) string {
	if annotation == stored.AnnotationFormerly {
		return items[0] // An XR has only one former owner.
	}
	items = slices.Compact(slices.Sorted(slices.Values(slices.Concat(xr.ItemsIn(annotation), items))))
	cannotBeListed := func(key string) bool {
		return strings.ContainsAny(key, ",=") || key != strings.TrimSpace(key) || strings.ContainsFunc(key, unicode.IsControl)
	}
	listsKeys := annotation != stored.AnnotationIgnore && annotation != stored.AnnotationImport
	if listsKeys && (len(items) > maxKeysInCommand || slices.ContainsFunc(items, cannotBeListed)) {
		return "*"
	}
	return strings.Join(items, ",")
}
