package v1beta1

import (
	"regexp"
	"strings"
)

const pathField, pathBrackets = `[^.\[\]]+`, `\[[^\[\]]+\]`

var (
	pathSegment = regexp.MustCompile(pathField + `|` + pathBrackets)
	wholePath   = regexp.MustCompile(`^(` + pathField + `|` + pathBrackets + `)(\.` + pathField + `|` + pathBrackets + `)*$`)
)

// SplitPath returns the keys and indexes of a Crossplane field path, or nil if
// it is malformed. Crossplane's own parser would link all of client-go, which
// takes more memory than the function's work does.
func SplitPath(path string) []string {
	if !wholePath.MatchString(path) {
		return nil
	}
	segments := pathSegment.FindAllString(path, -1)
	for i, s := range segments {
		if s[0] == '[' {
			segments[i] = strings.Trim(s[1:len(s)-1], `'"`)
		}
	}
	return segments
}
