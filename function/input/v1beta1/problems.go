package v1beta1

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// These limits keep the message short enough for an event on the XR.
const (
	maxProblemsShown = 25
	maxPathShown     = 120
)

// problems collects what is wrong with an Input, each problem as its path and the fix.
type problems struct{ lines []string }

func (p *problems) addf(path *field.Path, format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf("%.*s: %s", maxPathShown, path.String(), fmt.Sprintf(format, args...)))
}

func (p *problems) err() error {
	switch more := len(p.lines) - maxProblemsShown; {
	case len(p.lines) == 0:
		return nil
	case more > 0:
		return fmt.Errorf("%s; and %d more", strings.Join(p.lines[:maxProblemsShown], "; "), more)
	}
	return errors.New(strings.Join(p.lines, "; "))
}
