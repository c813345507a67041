package manifests

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/proto"

	"function-aws-importer/function/state/object"
)

// ErrCannotAnnotate comes of metadata that is shared through an anchor, or is written in some rare form.
var ErrCannotAnnotate = errors.New("its metadata is not written in a plain enough way to add an annotation")

// An edit puts a text in the place of so many characters. Lines and columns count from 1, as the decoder's do.
type edit struct {
	line, column, remove int
	text                 string
}

// Annotate sets one annotation on each object that has a value, and changes no other byte of the YAML text.
// It reads the result back, so that an edit which went wrong is an error.
func Annotate(text []byte, key string, values map[object.Ref]string) ([]byte, error) {
	var edits []edit
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, explainYAML(err)
		}
		edits = append(edits, editsIn(&document, key, values)...)
	}
	result := apply(text, edits)
	if !isSameBut(text, result, key, values) {
		return nil, ErrCannotAnnotate
	}
	return result, nil
}

// EndLastLine prepares a text for another to follow it. It fails if the line break would become a part of the last value.
func EndLastLine(text []byte) ([]byte, error) {
	if bytes.HasSuffix(text, []byte("\n")) {
		return text, nil
	}
	ended := append(slices.Clip(text), '\n')
	if !isSameBut(text, ended, "", nil) {
		return nil, errors.New(
			"its last value would gain a line break if another file followed. End that value's line, or fill the file alone",
		)
	}
	return ended, nil
}

// isSameBut reports whether the two texts have the same objects, but for the annotations.
func isSameBut(before, after []byte, key string, values map[object.Ref]string) bool {
	want, err := annotated(before, key, values)
	got, errOfAfter := annotated(after, key, nil)
	isSame := func(a, b object.Object) bool { return proto.Equal(a.Value(), b.Value()) }
	return err == nil && errOfAfter == nil && slices.EqualFunc(got, want, isSame)
}

func annotated(text []byte, key string, values map[object.Ref]string) (objects []object.Object, err error) {
	err = ReadYAML(text, func(o object.Object) error {
		if value := values[o.Ref()]; value != "" {
			o.Ensure("metadata", "annotations").Set(key, value)
		}
		objects = append(objects, o)
		return nil
	})
	return objects, err
}

func editsIn(node *yaml.Node, key string, values map[object.Ref]string) (edits []edit) {
	if _, items := entryOf(node, "items"); items != nil {
		node = items
	}
	if node.Kind != yaml.MappingNode {
		for _, inner := range node.Content {
			edits = append(edits, editsIn(inner, key, values)...)
		}
		return edits
	}
	var o struct {
		APIVersion string `yaml:"apiVersion"`
		Kind       string
		Metadata   struct{ Name, Namespace string }
	}
	_ = node.Decode(&o) // What doesn't decode has no value.
	value := values[object.Ref{APIVersion: o.APIVersion, Kind: o.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}]
	if metadataKey, metadata := entryOf(node, "metadata"); value != "" && metadata != nil {
		return []edit{set(metadataKey, metadata, []string{"annotations", key}, strconv.Quote(value))}
	}
	return nil
}

// entryOf returns nil if the node is no map, or lacks the key.
func entryOf(node *yaml.Node, key string) (keyNode, value *yaml.Node) {
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == key {
			return node.Content[i], node.Content[i+1]
		}
	}
	return nil, nil
}

// set gives the value to the path below the node, in the node's own style. The flow style that it writes is JSON too.
func set(keyOfNode, node *yaml.Node, path []string, value string) edit {
	if len(path) > 0 {
		if key, inner := entryOf(node, path[0]); inner != nil {
			return set(key, inner, path[1:], value)
		}
	}
	if node.Kind == yaml.MappingNode && node.Style != yaml.FlowStyle {
		lines, indent := "", node.Content[0].Column-1
		for i, key := range path {
			lines += strings.Repeat(" ", indent+2*i) + key + ":\n"
		}
		return edit{line: keyOfNode.Line + 1, column: 1, text: strings.TrimSuffix(lines, "\n") + " " + value + "\n"}
	}
	for _, key := range slices.Backward(path) {
		value = "{" + strconv.Quote(key) + ": " + value + "}"
	}
	switch {
	case node.Kind == yaml.MappingNode && len(node.Content) > 0:
		return edit{node.Line, node.Column, 1, strings.TrimSuffix(value, "}") + ", "}
	case node.Kind == yaml.MappingNode:
		return edit{node.Line, node.Column, 1, strings.TrimSuffix(value, "}")}
	case node.Style != 0:
		return edit{node.Line, node.Column, len(node.Value) + len(`""`), value}
	case node.Value == "":
		return edit{node.Line, node.Column, 0, " " + value}
	}
	return edit{node.Line, node.Column, len(node.Value), value}
}

// apply works from the end, so that no edit moves the place of the next.
func apply(text []byte, edits []edit) []byte {
	lines, newline := slices.Collect(strings.Lines(string(text))), "\n"
	if bytes.Contains(text, []byte("\r\n")) {
		newline = "\r\n"
	}
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(b.line-a.line, b.column-a.column) })
	for _, e := range edits {
		if e.line > len(lines) {
			continue // Reading the result back shows that.
		}
		line := []rune(lines[e.line-1])
		start, end := min(e.column-1, len(line)), min(e.column-1+e.remove, len(line))
		lines[e.line-1] = string(line[:start]) + strings.ReplaceAll(e.text, "\n", newline) + string(line[end:])
	}
	return []byte(strings.Join(lines, ""))
}
