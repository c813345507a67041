// Package manifests reads Kubernetes objects from files. Libraries decode the YAML and the JSON.
// This package adds only what they can't know: how kubectl's output looks when it is incomplete.
package manifests

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"function-aws-importer/function/state/object"
)

// MaxSize is the limit for a YAML file, which is decoded whole, and for one object in JSON, whose Lists are read item by item.
const MaxSize = 100 << 20

// These errors show that the file is not one that was meant. The caller knows what to advise in its place.
var (
	ErrNotAnObject = errors.New("it holds something that is not a Kubernetes object")
	ErrOnePage     = errors.New("it is only one page of a List")
	ErrCutShort    = errors.New("it ends in the middle of a List or an object")
	ErrTooLarge    = fmt.Errorf("it is larger than %d MiB", MaxSize>>20)
	ErrAliases     = errors.New("its aliases expand to far more than the file")
)

// A Visitor takes each object in turn. It never gets a List, only the List's items.
type Visitor func(object.Object) error

// startOfJSON tells JSON from YAML's flow style by the quotes on the first key.
var startOfJSON = regexp.MustCompile(`^[\s\[]*\{\s*"`)

// Read visits the objects of a YAML or JSON text. No error quotes the text, which may hold secrets.
func Read(r io.Reader, visit Visitor) error {
	in := bufio.NewReader(AsUTF8(r))
	if start, _ := in.Peek(in.Size()); startOfJSON.Match(start) {
		return readJSON(in, visit)
	}
	text, err := readAll(in)
	if err != nil {
		return err
	}
	return ReadYAML(text, visit)
}

// ReadText returns a whole text in UTF-8.
func ReadText(r io.Reader) ([]byte, error) { return readAll(AsUTF8(r)) }

// AsUTF8 follows a byte order mark, and drops it.
func AsUTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func readAll(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(text) > MaxSize {
		return nil, ErrTooLarge
	}
	return text, err
}

// checkList is for a List whose items have been read.
func checkList(list object.Object) error {
	if list.At("metadata").Text("continue") != "" {
		return ErrOnePage
	}
	return nil
}
