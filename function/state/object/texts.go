package object

import "google.golang.org/protobuf/types/known/structpb"

// Texts lets many objects share the texts that they have in common. Most of an MR's tags and labels are also its siblings'.
type Texts map[string]*structpb.Value

// Share returns a copy of a flat object, such as tags, whose keys and values must not be written to.
func (t Texts) Share(o Object) Object {
	if o == nil {
		return nil
	}
	shared := make(Object, len(o))
	for key, value := range o.Texts() {
		shared[t.valueOf(key).GetStringValue()] = t.valueOf(value)
	}
	return shared
}

func (t Texts) valueOf(text string) *structpb.Value {
	if t[text] == nil {
		t[text] = structpb.NewStringValue(text)
	}
	return t[text]
}
