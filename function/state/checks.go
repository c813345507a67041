package state

import (
	"fmt"
	"strings"
	"unicode"
)

// Checks say which of the three checks are made before an import.
type Checks struct{ Account, Holder, Liveness bool }

// AllChecks is the default.
var AllChecks = Checks{Account: true, Holder: true, Liveness: true}

// ParseChecks reads a list such as "account,holder,liveness", or "none".
func ParseChecks(list string) (Checks, error) {
	var checks Checks
	fields := map[string]*bool{"account": &checks.Account, "holder": &checks.Holder, "liveness": &checks.Liveness}
	names := strings.FieldsFunc(strings.ToLower(list), func(c rune) bool { return c == ',' || unicode.IsSpace(c) })
	switch {
	case len(names) == 0:
		return AllChecks, nil // An empty variable is an unset one.
	case len(names) == 1 && names[0] == "none":
		return checks, nil
	}
	for _, name := range names {
		if fields[name] == nil {
			return checks, fmt.Errorf("%.40q is no check: list any of account, holder and liveness, or give none alone", name)
		}
		*fields[name] = true
	}
	return checks, nil
}
