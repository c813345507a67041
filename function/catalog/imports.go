package catalog

import (
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// These facts say what the provider does with a resource after its name is back. imports.yaml gives their sources.

// A Reference is a field of forProvider that the provider can fill from another MR.
type Reference struct {
	// Block is the path to the block that has the three fields. It is empty for forProvider itself.
	Block                []string
	Field, Selector, Ref string
	IsList               bool
}

// Path is the field's, as in vpcConfig.subnetIds.
func (r Reference) Path() string { return strings.Join(append(slices.Clone(r.Block), r.Field), ".") }

// A Default is a field's value that AWS doesn't return, so that the provider takes it for a change after an import.
type Default struct {
	Field string          `json:"field"`
	Value *structpb.Value `json:"value"`
}

// A Harm is what an import does to a kind, where the function has no remedy.
type Harm struct {
	When  HarmWhen `json:"when"`
	Field string   `json:"field"`
	// Effect and Fix are words for a message.
	Effect string `json:"effect"`
	Fix    string `json:"fix"`
}

// HarmWhen says which MRs of the kind a Harm applies to.
type HarmWhen string

// The cases. The last three are about the Harm's Field.
const (
	Always         HarmWhen = "always"
	GeneratedName  HarmWhen = "generatedName"
	EndsInSpace    HarmWhen = "endsInSpace"
	NotCompactJSON HarmWhen = "notCompactJSON"
	OnlyInStatus   HarmWhen = "onlyInStatus"
)

// A Tolerance is a difference between spec and status for which the provider changes nothing.
type Tolerance struct {
	// Fields are paths with no indexes.
	Fields []string `json:"fields"`
	// When and Unless have a pattern for fields of the same block in the spec. An absent field counts as empty.
	When   map[string]*regexp.Regexp `json:"when"`
	Unless map[string]*regexp.Regexp `json:"unless"`
	// If says which differences are tolerated. With none, all are. Other is the field of the same block that it speaks of.
	If    Likeness `json:"if"`
	Other string   `json:"other"`
}

// A Likeness is a way in which a live value may be like the spec's.
type Likeness string

// The likenesses.
const (
	HasGrown      Likeness = "hasGrown"
	AlsoHasOther  Likeness = "alsoHasOther"
	ZeroForOther  Likeness = "zeroForOther"
	IncludesJSON  Likeness = "includesJSON"
	SameCommaList Likeness = "sameCommaList"
)

// GeneratorFields are those of a forProvider that make the provider fill a missing Secret with a new password.
func GeneratorFields() []string { return data().GeneratedSecretFields }

func (f *facts) readLinks() {
	f.references, f.secretFields = map[string][]Reference{}, map[string][][]string{}
	for _, row := range rows(referencesTable) {
		path := strings.Split(row[1], ".")
		last := len(path) - 1
		reference := Reference{Block: path[:last], Field: path[last], Selector: row[2], Ref: row[3], IsList: row[4] == "list"}
		f.references[row[0]] = append(f.references[row[0]], reference)
	}
	for _, row := range rows(secretsTable) {
		f.secretFields[row[0]] = append(f.secretFields[row[0]], strings.Split(row[1], "."))
	}
}

func (f *facts) describeImports(k *Kind) {
	k.References, k.SecretFields = f.references[k.Name], f.secretFields[k.Name]
	k.ReturnsItsSecret = slices.Contains(f.SecretsReturned, k.Name)
	k.Defaults, k.Harms, k.Tolerances = f.Defaults[k.Name], f.Harms[k.Name], f.Tolerances[k.Name]
}
