package terraform

import (
	"encoding/json"
	"slices"

	"github.com/hashicorp/go-cty/cty"
	ctyjson "github.com/hashicorp/go-cty/cty/json"
)

type schema struct {
	Block block `json:"block"`
}

type block struct {
	Attributes []attribute   `json:"attributes"`
	Blocks     []nestedBlock `json:"blockTypes"`
}

type attribute struct {
	Name      string   `json:"name"`
	Type      wireType `json:"type"`
	Required  bool     `json:"required"`
	Optional  bool     `json:"optional"`
	Computed  bool     `json:"computed"`
	Sensitive bool     `json:"sensitive"`
}

type nestedBlock struct {
	Name    string `json:"typeName"`
	Block   block  `json:"block"`
	Nesting string `json:"nesting"`
}

// A wireType is a type that travels as bytes of JSON.
type wireType struct{ cty.Type }

func (t *wireType) UnmarshalJSON(text []byte) error {
	var inner []byte
	if err := json.Unmarshal(text, &inner); err != nil {
		return err
	}
	return t.Type.UnmarshalJSON(inner)
}

// argument returns the type of an attribute that a configuration may set.
func (b block) argument(name string) (cty.Type, bool) {
	i := slices.IndexFunc(b.Attributes, func(a attribute) bool { return a.Name == name && (a.Required || a.Optional) })
	if i < 0 {
		return cty.NilType, false
	}
	return b.Attributes[i].Type.Type, true
}

func (b block) objectType() cty.Type {
	fields := map[string]cty.Type{}
	for _, a := range b.Attributes {
		fields[a.Name] = a.Type.Type
	}
	for _, nested := range b.Blocks {
		switch element := nested.Block.objectType(); nested.Nesting {
		case "LIST":
			fields[nested.Name] = cty.List(element)
		case "SET":
			fields[nested.Name] = cty.Set(element)
		default:
			fields[nested.Name] = element
		}
	}
	return cty.Object(fields)
}

// parse reads arguments in JSON, where repeated blocks are lists.
func (b block) parse(arguments json.RawMessage) (cty.Value, error) {
	parsed, err := ctyjson.Unmarshal(arguments, b.objectType())
	if err != nil {
		return cty.NilVal, err
	}
	return b.withEmptyBlocks(parsed), nil
}

// withEmptyBlocks makes the repeated blocks that are left out empty, as Terraform does. Null ones can crash the provider.
func (b block) withEmptyBlocks(object cty.Value) cty.Value {
	fields := object.AsValueMap()
	for _, nested := range b.Blocks {
		given := fields[nested.Name]
		if !given.Type().IsCollectionType() {
			continue
		}
		var elements []cty.Value
		if !given.IsNull() {
			for _, element := range given.AsValueSlice() {
				elements = append(elements, nested.Block.withEmptyBlocks(element))
			}
		}
		fields[nested.Name] = collection(given.Type(), elements)
	}
	return cty.ObjectVal(fields)
}

func collection(of cty.Type, elements []cty.Value) cty.Value {
	switch {
	case of.IsSetType() && len(elements) == 0:
		return cty.SetValEmpty(of.ElementType())
	case of.IsSetType():
		return cty.SetVal(elements)
	case len(elements) == 0:
		return cty.ListValEmpty(of.ElementType())
	}
	return cty.ListVal(elements)
}

// propose is the state that Terraform asks for: the configuration, and what the provider had computed.
func (b block) propose(prior, config cty.Value) cty.Value {
	if prior.IsNull() || config.IsNull() {
		return config
	}
	fields := config.AsValueMap()
	for _, a := range b.Attributes {
		if a.Computed && fields[a.Name].IsNull() {
			fields[a.Name] = prior.GetAttr(a.Name)
		}
	}
	return cty.ObjectVal(fields)
}
