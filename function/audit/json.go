package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

// A jsonReader walks Lists token by token, and decodes each field of an object whole.
type jsonReader struct {
	*json.Decoder
	meter *meter
	visit visitor
}

func readJSON(in io.Reader, visit visitor) error {
	m := &meter{source: in}
	r := jsonReader{json.NewDecoder(m), m, visit}
	for {
		m.nextObject()
		token, err := r.Token()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case token == json.Delim('{'):
			err = r.object(1)
		case token == json.Delim('['):
			err = r.items(1)
		case token != nil:
			err = errNotAnObject
		}
		if err != nil {
			return r.explain(err)
		}
	}
}

// object visits the object, or its items if it is a List.
func (r jsonReader) object(depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	doc, entries := object.Object{}, 0
	for r.More() {
		token, err := r.Token()
		switch key, _ := token.(string); {
		case err != nil:
		case doc[key] != nil:
			err = r.repeatedKey()
		case key == "items":
			doc[key], err = structpb.NewNullValue(), r.list(depth+1)
		default:
			doc[key], err = r.value(depth, &entries)
		}
		if err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil {
		return err
	}
	return r.visit.finish(doc, doc["items"] != nil)
}

// value adds what it reads to the object's count of entries.
func (r jsonReader) value(depth int, entries *int) (*structpb.Value, error) {
	var text json.RawMessage
	if err := r.Decode(&text); err != nil {
		return nil, err
	}
	if *entries += 1 + countEntries(text); *entries > maxEntries {
		return nil, errTooDense
	}
	value := &structpb.Value{}
	switch err := value.UnmarshalJSON(text); {
	case err == nil:
	case strings.Contains(err.Error(), "duplicate map key"):
		return nil, r.repeatedKey()
	case strings.Contains(err.Error(), "exceeded max recursion depth"):
		return nil, errTooDeep
	default:
		return nil, r.bad("a number is too large, or a \\u escape is incomplete")
	}
	if _, levels := measure(value); depth+levels > maxDepth {
		return nil, errTooDeep
	}
	return value, nil
}

func (r jsonReader) list(depth int) error {
	switch token, err := r.Token(); {
	case err != nil || token == nil:
		return err
	case token != json.Delim('['):
		return errNotAnObject
	}
	return r.items(depth)
}

func (r jsonReader) items(depth int) error {
	for r.meter.nextObject(); r.More(); r.meter.nextObject() {
		switch token, err := r.Token(); {
		case err != nil:
			return err
		case token != json.Delim('{'):
			return errNotAnObject
		}
		if err := r.object(depth + 1); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

// explain replaces the decoder's errors, which quote the input.
func (r jsonReader) explain(err error) error {
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	_, isNumber := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isSyntax && strings.Contains(err.Error(), "exceeded max depth"):
		return errTooDeep
	case isSyntax:
		return r.bad("check the quotes, commas and brackets from there on")
	case isNumber:
		return errNotAnObject
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it ends in the middle of an object: save it again")
	}
	return err
}

func (r jsonReader) repeatedKey() error { return r.bad("a key is repeated: remove one") }

func (r jsonReader) bad(advice string) error {
	return fmt.Errorf("bad JSON near byte %d: %s", r.InputOffset(), advice)
}
