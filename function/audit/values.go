package audit

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

var aliasName = regexp.MustCompile(`\*[\w-]+`)

// Kubernetes reads YAML 1.1, which has more booleans than the parser knows.
var oldBooleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

// A converter turns a file's YAML into values. It expands aliases itself: the
// libraries set no limit on the bytes that they add, and forget anchors between chunks.
type converter struct {
	// anchors are those of the document. One that is still being read is nil.
	anchors  map[string]*structpb.Value
	expanded int
	chunk    *chunk
}

func (c *converter) convert(source *chunk) ([]*structpb.Value, error) {
	c.chunk = source
	parse, anchors := source.parseAlone, c.anchorsUsedBy(source.text)
	if parse == nil || len(anchors) > 0 {
		parse = func() ([]*yaml.Node, error) { return source.parse(anchors) }
	}
	roots, err := parse()
	if err != nil {
		return nil, err
	}
	return c.values(roots, 0)
}

// anchorsUsedBy may return too many, for a string that looks like an alias.
func (c *converter) anchorsUsedBy(text []byte) []string {
	used := map[string]bool{}
	for len(c.anchors) > 0 {
		at := aliasName.FindIndex(text)
		if at == nil {
			break
		}
		if name := string(text[at[0]+1 : at[1]]); c.anchors[name] != nil {
			used[name] = true
		}
		text = text[at[1]:]
	}
	return slices.Collect(maps.Keys(used))
}

func (c *converter) values(nodes []*yaml.Node, depth int) (values []*structpb.Value, err error) {
	values = make([]*structpb.Value, len(nodes))
	for i, n := range nodes {
		if values[i], err = c.value(n, depth); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// value converts a node that is inside so many maps and lists.
func (c *converter) value(n *yaml.Node, depth int) (value *structpb.Value, err error) {
	if depth > maxDepth {
		return nil, c.errorAt(n, errTooDeep)
	}
	if n.Anchor != "" {
		c.anchors[n.Anchor] = nil
		defer func() {
			// An anchor of the same name inside this one comes later, and so wins.
			if c.anchors[n.Anchor] == nil {
				c.anchors[n.Anchor] = value
			}
		}()
	}
	switch n.Kind {
	case yaml.AliasNode:
		return c.alias(n, depth)
	case yaml.MappingNode:
		fields, err := c.mapping(n, depth+1)
		return structpb.NewStructValue(&structpb.Struct{Fields: fields}), err
	case yaml.SequenceNode:
		values, err := c.values(n.Content, depth+1)
		return structpb.NewListValue(&structpb.ListValue{Values: values}), err
	}
	if value, err = scalar(n); err != nil {
		return nil, c.errorAt(n, errors.New("a value doesn't fit its tag: remove the tag, such as !!int"))
	}
	return value, nil
}

// alias returns a copy, because the audit changes the objects that it keeps.
func (c *converter) alias(n *yaml.Node, depth int) (*structpb.Value, error) {
	target := c.anchors[n.Value]
	if target == nil {
		return nil, c.errorAt(n, errors.New("an alias is inside its own anchor: write the value out"))
	}
	size, levels := measure(target)
	if depth+levels > maxDepth {
		return nil, c.errorAt(n, errTooDeep)
	}
	if err := c.expand(n, size); err != nil {
		return nil, err
	}
	return proto.CloneOf(target), nil
}

func (c *converter) mapping(n *yaml.Node, depth int) (object.Object, error) {
	fields := make(object.Object, len(n.Content)/2)
	var merged []*structpb.Value
	for pair := range slices.Chunk(n.Content, 2) {
		key, err := c.key(pair[0], depth)
		if err != nil {
			return nil, err
		}
		switch value, err := c.value(pair[1], depth); {
		case err != nil:
			return nil, err
		case pair[0].Tag == "!!merge" && value.GetListValue() != nil:
			merged = append(merged, value.GetListValue().GetValues()...)
		case pair[0].Tag == "!!merge":
			merged = append(merged, value)
		case fields[key] == nil:
			fields[key] = value
		case depth == 1:
			return nil, c.errorAt(pair[0], errors.New("a key is repeated: remove one, or put --- between documents"))
		default:
			return nil, c.errorAt(pair[0], errors.New("a key is repeated: remove one"))
		}
	}
	return fields, c.merge(n, fields, merged)
}

// merge adds what << names. The map's own keys win, and then the earlier source's.
func (c *converter) merge(n *yaml.Node, fields object.Object, sources []*structpb.Value) error {
	for _, source := range sources {
		if source.GetStructValue() == nil {
			return c.errorAt(n, errors.New("<< takes a map or a list of maps: give it an alias of one"))
		}
		more := source.GetStructValue().GetFields()
		if err := c.expand(n, len(more)*valueSize); err != nil {
			return err
		}
		for key, value := range more {
			if fields[key] == nil {
				fields[key] = value
			}
		}
	}
	return nil
}

func (c *converter) key(n *yaml.Node, depth int) (string, error) {
	if n.Kind == yaml.ScalarNode && n.Anchor == "" {
		return n.Value, nil
	}
	value, err := c.value(n, depth)
	if err == nil && (value.GetStructValue() != nil || value.GetListValue() != nil) {
		err = c.errorAt(n, errors.New("a key is not text: if the file is a template, render it first"))
	}
	return object.Object{"": value}.Text(""), err
}

func (c *converter) expand(n *yaml.Node, size int) error {
	if c.expanded += size; c.expanded > maxExpansion {
		return c.errorAt(n, errExpands)
	}
	return nil
}

func (c *converter) errorAt(n *yaml.Node, err error) error {
	return c.chunk.errorAt(n.Line-preludeLines, err)
}

func scalar(n *yaml.Node) (*structpb.Value, error) {
	switch n.Tag {
	case "!!null":
		return structpb.NewNullValue(), nil
	case "!!bool":
		var b bool
		err := n.Decode(&b)
		return structpb.NewBoolValue(b), err
	case "!!int", "!!float":
		var number float64
		// JSON has no infinity and no NaN, so those stay text.
		if err := n.Decode(&number); !math.IsInf(number, 0) && !math.IsNaN(number) {
			return structpb.NewNumberValue(number), err
		}
	case "!!binary":
		var text string
		err := n.Decode(&text)
		return structpb.NewStringValue(string([]rune(text))), err
	}
	if b, ok := oldBooleans[n.Value]; ok && n.Style == 0 {
		return structpb.NewBoolValue(b), nil
	}
	return structpb.NewStringValue(n.Value), nil
}
