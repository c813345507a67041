package v1beta1

import (
	"regexp"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Parse reads an Input, which may be nil, and fills in the defaults.
//
// Decoding comes first, and stops at the first unknown field or value of the wrong type. The values of an Input that
// decodes are then normalized and checked, and that error lists every problem.
//
// A new field needs its line in the struct, and a line in checker.input or checker.settings if it has rules.
func Parse(raw *structpb.Struct, defaults Settings) (*Input, error) {
	in, err := decode(raw)
	if err != nil {
		return nil, err
	}
	var c checker
	c.input(in)
	in.fillIn(defaults)
	c.otherScopesBesideScope(inputPath, in.Settings)
	if len(in.OtherScopes) > 0 && in.Scope == "" {
		c.addf(inputPath("otherScopes"), "needs a scope for this control plane too: set scope, or IMPORTER_SCOPE")
	}
	return in, c.err()
}

// CheckFlags checks and normalizes settings that came from the command line.
func (s *Settings) CheckFlags() error {
	var c checker
	c.settings(s, flagPath)
	c.otherScopesBesideScope(flagPath, *s)
	s.Regions = c.regions(flagPath("regions"), strings.Join(s.Regions, ","))
	return c.err()
}

var capital = regexp.MustCompile(`[A-Z]`)

// flagPath names the flag that sets a field's default, such as --on-not-found for onNotFound.
func flagPath(name string) *field.Path {
	return field.NewPath("--" + strings.ToLower(capital.ReplaceAllString(name, "-$0")))
}

func inputPath(name string) *field.Path { return field.NewPath(name) }
