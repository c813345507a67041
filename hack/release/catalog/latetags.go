package main

import (
	"fmt"
	"slices"
)

const (
	lateTagsFile   = "late-tags.tsv"
	lateTagsHeader = `# Kinds that have tags now, with the last release of provider-upjet-aws known to lack them.
# hack/release/catalog rewrites the rows of the releases whose CRDs it is given, and keeps the others.
# The rows for v1.14.0 to v2.6.0 were first entered from notes on those releases' CRDs,
# not generated. Namespaced kinds exist only from v2.0.0.
# kind	release
`
	unknownRelease = "unknown"
)

// lateTags returns, for each kind that has tags in newest, the last release without them.
// The tables known and previous are the two that the last run wrote.
func lateTags(newest table, releases map[string]table, known, previous table) table {
	late := table{}
	for kind := range newest {
		if newest.first(kind) != withTags {
			continue
		}
		var lacking []string
		if release := known.first(kind); release != "" && releases[release] == nil {
			lacking = append(lacking, release)
		}
		for release, kinds := range releases {
			if kinds.first(kind) == withoutTags {
				lacking = append(lacking, release)
			}
		}
		// Otherwise a refresh from one folder would send tags to CRDs that reject them.
		if previous.first(kind) == withoutTags {
			lacking = append(lacking, unknownRelease)
		}
		if len(lacking) > 0 {
			late[kind] = []string{slices.MaxFunc(lacking, byVersion)}
		}
	}
	return late
}

func byVersion(a, b string) int { return slices.Compare(version(a), version(b)) }

// version returns the numbers of vX.Y.Z. For anything else it returns nil, which sorts first.
func version(release string) []int {
	const form = "v%d.%d.%d"
	var major, minor, patch int
	_, err := fmt.Sscanf(release, form, &major, &minor, &patch)
	if err != nil || release != fmt.Sprintf(form, major, minor, patch) {
		return nil
	}
	return []int{major, minor, patch}
}
