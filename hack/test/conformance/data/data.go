// Package data holds what the checks are run on, and what is known to differ.
package data

import (
	_ "embed"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"function-aws-importer/hack/test/conformance/provider"
)

var (
	//go:embed kinds.yaml
	kindsFile []byte
	//go:embed fixtures.yaml
	fixturesFile []byte
	//go:embed plans.yaml
	plansFile []byte
	//go:embed known.yaml
	knownFile []byte
	//go:embed harmless.yaml
	harmlessFile []byte
	//go:embed terraform-types.tsv
	typesTable string
)

// Data is the content of the files in this folder.
type Data struct {
	// Kinds are by their names in the catalog.
	Kinds    map[string]Kind
	Fixtures map[string]Fixture
	Known    []Difference
	// Harmless has, for a kind, the reason why each of these calls changes nothing.
	Harmless map[string]map[string]string
	// Plans are the arguments without which the provider won't plan a kind.
	Plans map[string]json.RawMessage
	// Types maps each kind to its Terraform type.
	Types map[string]string
}

// A Kind is an example of one. Nothing in it comes from the catalog, which it is there to check.
type Kind struct {
	provider.Naming

	Arguments json.RawMessage `json:"arguments"`
	Listing   Listing         `json:"listing"`
	// Liveness means that the function asks the kind's service whether a match still exists.
	Liveness bool `json:"liveness"`
	// Rescuable means that its deletion begins with a waiting period.
	Rescuable bool `json:"rescuable"`
	// NoARNRule means that the catalog is meant to have none.
	NoARNRule bool `json:"noARNRule"`
	// FixedName means that its MR has the XR's name, and not a generated one.
	FixedName bool `json:"fixedName"`
	// Harmed has a variant for each harm that the catalog gives the kind.
	Harmed []Variant `json:"harmed"`
}

// A Variant is another example of a kind, whose import does harm.
type Variant struct {
	Arguments     json.RawMessage `json:"arguments"`
	GeneratedName bool            `json:"generatedName"`
}

// A Listing says who answers for a kind in GetResources.
type Listing string

// The listings.
const (
	ByMoto    Listing = "moto"
	ByStandIn Listing = "stand-in" // AWS is said to list it, and moto doesn't
	ByRecord  Listing = "record"   // nobody lists it, so a sibling must carry its name
)

// A Fixture is something that examples refer to. The Terraform provider makes it alone.
type Fixture struct {
	Type      string          `json:"type"`
	Arguments json.RawMessage `json:"arguments"`
}

// A Difference is the failure of some checks, for a reason that is no fault of the function's or the catalog's.
type Difference struct {
	Checks []string `json:"checks"`
	// Error is text that the failure must contain.
	Error  string `json:"error"`
	Reason string `json:"reason"`
}

// Load reads the files.
func Load() (*Data, error) {
	d := &Data{Types: map[string]string{}}
	for _, row := range Rows(typesTable) {
		d.Types[row[0]] = row[1]
	}
	errs := []error{
		yaml.UnmarshalStrict(kindsFile, &d.Kinds),
		yaml.UnmarshalStrict(fixturesFile, &d.Fixtures),
		yaml.UnmarshalStrict(plansFile, &d.Plans),
		yaml.UnmarshalStrict(knownFile, &d.Known),
		yaml.UnmarshalStrict(harmlessFile, &d.Harmless),
	}
	for name, kind := range d.Kinds {
		if kind.Listing != ByMoto && kind.Listing != ByStandIn && kind.Listing != ByRecord {
			errs = append(errs, errors.New(name+": its listing must be moto, stand-in or record"))
		}
	}
	for name, reasons := range d.Harmless {
		if slices.Contains(slices.Collect(maps.Values(reasons)), "") {
			errs = append(errs, errors.New(name+": a harmless call needs a reason"))
		}
		if _, ok := d.Kinds[name]; !ok {
			errs = append(errs, errors.New(name+": harmless.yaml has it, and kinds.yaml doesn't"))
		}
	}
	for _, known := range d.Known {
		if known.Error == "" || known.Reason == "" {
			errs = append(errs, errors.New(strings.Join(known.Checks, ", ")+": a known difference needs an error and a reason"))
		}
	}
	return d, errors.Join(errs...)
}

// Rows splits a table at its tabs, and leaves out comments.
func Rows(table string) (rows [][]string) {
	for line := range strings.Lines(table) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return rows
}
