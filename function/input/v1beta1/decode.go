package v1beta1

import (
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/types/known/structpb"
)

var strictly = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.UnmarshalFunc(decodeBool)))

// decode fills an Input with the values as they were typed. A null counts as a field that was left out.
func decode(raw *structpb.Struct) (*Input, error) {
	fields := raw.AsMap()
	// Nothing reads these three, so they may hold anything.
	delete(fields, "apiVersion")
	delete(fields, "kind")
	delete(fields, "metadata")
	// The keys are sorted so that each reconcile reports the same problem first.
	text, err := json.Marshal(fields, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, err
	}
	in := &Input{}
	err = json.Unmarshal(text, in, strictly)
	if mismatch, ok := errors.AsType[*json.SemanticError](err); ok {
		return nil, explain(mismatch)
	}
	return in, err
}

// decodeBool also takes the word in quotes and in any letter case, as templates often write it.
func decodeBool(value []byte, into *bool) error {
	var word string
	if json.Unmarshal(value, &word) == nil {
		value = []byte(strings.ToLower(strings.TrimSpace(word)))
	}
	if string(value) != "true" && string(value) != "false" {
		return errors.New("not a boolean")
	}
	*into = string(value) == "true"
	return nil
}
