// Package fill gives external names to MRs that no Composition makes. The function never sees such an MR,
// so its name must be in the manifest before that is applied.
package fill

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"function-aws-importer/function/command"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Flags are the command's own. The tags are for kong.
type Flags struct {
	Files []string `arg:"" optional:"" name:"file" help:"Files or folders of manifests. With none, or for -, standard input is read."`
	From  *string  `placeholder:"FILE" help:"A JSON report of the audit. It has the names of kinds that take no tags, and the settings."`

	Step command.StepFlags `embed:""`
}

// An input is the files' texts, and the objects in them that matter.
type input struct {
	files []file
	mrs   []*state.MR
	// community are the community provider's MRs that have no external name.
	community []object.Ref
	configs   []object.Object
}

type file struct {
	name string
	text []byte
}

// Run prints the manifests with their external names. If it is in doubt about any MR, it prints no manifest.
func Run(ctx context.Context, flags Flags, setup command.Setup) error {
	kept, err := command.ReadKeptReport("--from", flags.From)
	if err != nil {
		return err
	}
	function, err := setup.NewFunction(flags.Step, kept.Settings)
	if err != nil {
		return err
	}
	// Only the provider has tagged these resources, and no cluster is read.
	function.Settings.Input.OnMissingTag, function.Settings.Checks.Holder = v1beta1.UseARN, false
	in, err := read(flags.Files, setup.In)
	if err != nil {
		return err
	}
	if len(in.mrs) > 0 {
		if err := setup.Connect(ctx, function); err != nil {
			return err
		}
	}
	outcomes := decide(ctx, function, in, kept)
	out, err := in.withNames(outcomes)
	if err != nil {
		return err
	}
	if err := in.tell(setup.Err, outcomes); err != nil {
		return err
	}
	_, err = setup.Out.Write(out)
	return err
}

func read(paths []string, stdin io.Reader) (*input, error) {
	if len(paths) == 0 && stdin == nil {
		return nil, errors.New("there is nothing to fill: give files or folders of manifests, or pipe them in")
	} else if len(paths) == 0 {
		paths = []string{manifests.StandardInput}
	}
	in := &input{}
	return in, manifests.EachFile(paths, stdin, func(name string, content io.Reader) error {
		text, err := manifests.ReadText(content)
		if err == nil && len(text) == 0 && name == "standard input" {
			return errors.New("standard input is empty: see whether the command before this one has failed")
		} else if err == nil {
			err = manifests.ReadYAML(text, in.add)
		}
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", name, err)
		}
		in.files = append(in.files, file{name, text})
		return nil
	})
}

func (in *input) add(o object.Object) error {
	hasName := o.At("metadata", "annotations").Text(stored.AnnotationExternalName) != ""
	switch mr, isMR := state.ReadMR(o); {
	case isMR && (mr.Key == "" || !mr.HasController()):
		in.mrs = append(in.mrs, &mr)
	case state.IsCommunityMR(o.Ref()) && !hasName:
		in.community = append(in.community, o.Ref())
	case strings.HasSuffix(o.Text("kind"), "ProviderConfig"):
		in.configs = append(in.configs, o)
	}
	return nil
}

var startsWithSeparator = regexp.MustCompile(`^(\s*#.*\n|\s*\n)*---\s`)

// withNames joins the files into one stream.
func (in *input) withNames(outcomes []outcome) ([]byte, error) {
	names := map[object.Ref]string{}
	for _, o := range outcomes {
		if o.name != "" {
			names[o.mr] = o.name
		}
	}
	var out []byte
	for i, f := range in.files {
		text, err := manifests.Annotate(f.text, stored.AnnotationExternalName, names)
		if err != nil {
			return nil, fmt.Errorf(
				"cannot fill %s: %w. Write out each MR's metadata and annotations, with no anchor or alias",
				f.name,
				err,
			)
		}
		if i < len(in.files)-1 && len(text) > 0 {
			if text, err = manifests.EndLastLine(text); err != nil {
				return nil, fmt.Errorf("cannot fill %s: %w", f.name, err)
			}
		}
		if len(out) > 0 && !startsWithSeparator.Match(text) {
			out = append(out, "---\n"...)
		}
		out = append(out, text...)
	}
	return out, nil
}

// tell says what became of each MR, and returns ErrAtRisk if any is in doubt.
func (in *input) tell(w io.Writer, outcomes []outcome) error {
	var doubts, notes strings.Builder
	for _, o := range outcomes {
		switch mr := problem.Quote(o.mr.String()); {
		case o.doubt != nil:
			fmt.Fprintf(&doubts, "%s: %s. %s.\n", mr, o.doubt.Finding, o.doubt.Fix)
		case o.name != "":
			fmt.Fprintf(&notes, "%s gets the external name %s, from %s.\n", mr, problem.Quote(o.name), o.source)
		case o.isNew:
			fmt.Fprintf(&notes, "%s matches nothing, so the provider will create it. Fill it again afterwards.\n", mr)
		}
	}
	if doubts.Len() > 0 {
		_, _ = fmt.Fprintf(
			w,
			"%sNo manifest was printed, since applying them could duplicate a resource or take another's.\n",
			&doubts,
		)
		return command.ErrAtRisk
	}
	for _, mr := range in.community {
		fmt.Fprintf(&notes, "%s is left as it is: %s.\n", problem.Quote(mr.String()), problem.Unsupported.Finding)
	}
	_, _ = io.WriteString(w, notes.String())
	return nil
}
