package manifests

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

// jsonItems visits the items of an array as they are decoded, so that a List may have any length.
type jsonItems struct {
	visit Visitor
	limit *io.LimitedReader
	// wasRead shows that the object around it is a List. err is the visitor's.
	wasRead bool
	err     error
}

func readJSON(r io.Reader, visit Visitor) error {
	items := &jsonItems{visit: visit, limit: &io.LimitedReader{R: r, N: MaxSize}}
	decoder := jsontext.NewDecoder(items.limit)
	for {
		switch err := items.next(decoder); {
		case items.err != nil:
			return items.err
		case items.limit.N == 0:
			return ErrTooLarge
		case errors.Is(err, io.ErrUnexpectedEOF):
			return ErrCutShort
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf(
				"bad JSON after byte %d: look there for a slip, a repeated key, or an error from kubectl",
				decoder.InputOffset(),
			)
		}
	}
}

// next decodes one object, List or array.
func (j *jsonItems) next(decoder *jsontext.Decoder) error {
	j.limit.N = MaxSize
	if decoder.PeekKind() == '[' {
		return j.UnmarshalJSONFrom(decoder)
	}
	document := struct {
		Items jsonItems      `json:"items"`
		Rest  map[string]any `json:",embed"`
	}{Items: jsonItems{visit: j.visit, limit: j.limit}}
	err := json.UnmarshalDecode(decoder, &document)
	if j.err = document.Items.err; err != nil {
		return err
	}
	rest, err := structpb.NewStruct(document.Rest)
	if document.Items.wasRead {
		j.err = checkList(object.Of(rest))
	} else if len(document.Rest) > 0 && err == nil {
		j.err = j.visit(object.Of(rest))
	}
	return errors.Join(err, j.err)
}

// UnmarshalJSONFrom is the library's hook.
func (j *jsonItems) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	j.wasRead = true
	if decoder.PeekKind() != '[' {
		return json.UnmarshalDecode(decoder, new([]struct{})) // Only null passes.
	}
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		err = j.next(decoder)
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}
