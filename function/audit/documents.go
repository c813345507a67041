package audit

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"function-aws-importer/function/state/object"
)

// A wrongContent is a sign that the file is not the one meant. Which one that is depends on the flag.
type wrongContent string

func (e wrongContent) Error() string { return string(e) + ": " + howToList }

const (
	errNotAnObject wrongContent = "it holds something that is not a Kubernetes object"
	errOnePage     wrongContent = "it is only one page of a List"
	errListCutOff  wrongContent = "it ends in the middle of a List, or the List has no kind"
)

// A visitor takes each object of the input.
type visitor func(object.Object) error

// readDocuments reads YAML or JSON one object at a time, also within a List:
// a whole cluster's, parsed at once, would take gigabytes. Its errors quote
// nothing, because the input may hold secrets.
func readDocuments(r io.Reader, visit visitor) error {
	in := newCleanReader(r)
	start, err := in.Peek(in.Size())
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
		return err
	}
	if looksLikeJSON(start) {
		return readJSON(in, visit)
	}
	return readYAML(in, visit)
}

// looksLikeJSON tells it from YAML's flow style by the quotes on the first key.
func looksLikeJSON(start []byte) bool {
	rest := bytes.TrimLeft(start, " \t\n[")
	rest, isObject := bytes.CutPrefix(rest, []byte("{"))
	return isObject && bytes.HasPrefix(bytes.TrimSpace(rest), []byte(`"`))
}

// finish takes an object once its items, if it is a List, have been visited.
func (visit visitor) finish(doc object.Object, isList bool) error {
	switch {
	case isList && doc.At("metadata").Text("continue") != "":
		return errOnePage
	case isList || len(doc) == 0:
		return nil
	}
	return visit(doc)
}
