package manifests

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

// maxAliasedText is what aliases may add to a file. The library counts the values that they add, but not how long those are.
const maxAliasedText = 16 << 20

var (
	// People save what kubectl prints on standard error along with the rest.
	kubectlWarning = regexp.MustCompile(`^(Warning: |No resources found|[IW]\d{4} \d\d:)`)
	kubectlError   = regexp.MustCompile(
		`^(error: |Error from server|Unable to connect to the server|The connection to the server |E\d{4} \d\d:)`,
	)

	quotedText = regexp.MustCompile("\"[^\n]*\"|`[^`]*`|'[^' \n][^'\n]+'")
)

// ReadYAML is Read for a text in UTF-8. It leaves the text as it is.
func ReadYAML(text []byte, visit Visitor) error {
	text, err := withoutKubectlsLines(text)
	if err != nil {
		return err
	}
	decoder, c := yaml.NewDecoder(bytes.NewReader(text)), converter{textLeft: len(text) + maxAliasedText}
	for {
		var document any
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return explainYAML(err)
		}
		if err := c.visit(document, visit); err != nil {
			return err
		}
	}
}

// withoutKubectlsLines turns warnings into comments, so that the lines keep their numbers.
func withoutKubectlsLines(text []byte) ([]byte, error) {
	number, offset, result := 0, 0, text
	for line := range bytes.Lines(text) {
		switch number++; {
		case line[0] == ' ':
		case kubectlError.Match(line):
			return nil, fmt.Errorf(
				"line %d is an error from kubectl, so the list may be incomplete: mend that and list again",
				number,
			)
		case kubectlWarning.Match(line):
			if &result[0] == &text[0] {
				result = bytes.Clone(text)
			}
			result[offset] = '#'
		}
		offset += len(line)
	}
	return result, nil
}

func explainYAML(err error) error {
	if strings.Contains(err.Error(), "excessive aliasing") {
		return ErrAliases
	}
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if repeated, ok := errors.AsType[*yaml.TypeError](err); ok {
		cause = repeated.Errors[0] + "; put --- between documents"
	}
	// The library's errors about syntax are fixed texts. The others, which have no line, quote a key or a value.
	if !strings.HasPrefix(cause, "line ") {
		cause = "a slip in the first line, an unknown alias or tag, or a template that was not rendered"
	}
	return fmt.Errorf("bad YAML (%s): correct it, or save the file again", quotedText.ReplaceAllString(cause, "..."))
}

// A converter turns what the library has decoded into objects.
type converter struct{ textLeft int }

func (c *converter) visit(decoded any, visit Visitor) error {
	fields, _ := decoded.(map[string]any)
	items, isList := fields["items"]
	switch decoded := decoded.(type) {
	case nil:
		return nil
	case []any:
		for i, item := range decoded {
			decoded[i] = nil // A List may be long, and the visitor keeps little of it.
			if err := c.visit(item, visit); err != nil {
				return err
			}
		}
		return nil
	}
	delete(fields, "items")
	value, err := c.value(decoded)
	o := object.Of(value.GetStructValue())
	switch {
	case err != nil:
		return err
	case value.GetStructValue() == nil:
		return ErrNotAnObject
	case isList && o["kind"] == nil: // kubectl prints the kind after the items.
		return ErrCutShort
	case isList:
		return errors.Join(checkList(o), c.visit(items, visit))
	case len(o) == 0:
		return nil
	}
	return visit(o)
}

func (c *converter) value(decoded any) (value *structpb.Value, err error) {
	fields, list := object.Object{}, &structpb.ListValue{}
	add := func(key string, item any) {
		if c.textLeft -= len(key); err == nil {
			fields[key], err = c.value(item)
		}
	}
	switch decoded := decoded.(type) {
	case map[string]any:
		for key, item := range decoded {
			add(key, item)
		}
		return fields.Value(), err
	case map[any]any:
		for key, item := range decoded {
			add(fmt.Sprint(key), item)
		}
		return fields.Value(), err
	case []any:
		list.Values = make([]*structpb.Value, len(decoded))
		for i := 0; i < len(decoded) && err == nil; i++ {
			list.Values[i], err = c.value(decoded[i])
		}
		return structpb.NewListValue(list), err
	case time.Time:
		return structpb.NewStringValue(decoded.Format(time.RFC3339)), nil
	case string:
		if c.textLeft -= len(decoded); c.textLeft < 0 {
			return nil, ErrAliases
		}
		return structpb.NewStringValue(decoded), nil
	}
	return structpb.NewValue(decoded)
}
