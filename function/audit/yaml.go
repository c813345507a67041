package audit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

var (
	documentMarker = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	itemsKey       = regexp.MustCompile(`^items:\s*(#.*)?$`)
	kindKey        = regexp.MustCompile(`(?m)^kind:`)
)

// A yamlSplitter cuts a stream into documents, and a List's block of items into items.
type yamlSplitter struct {
	visit     visitor
	converter converter
	backlog   backlog
	doc, item chunk
	// itemIndent is the column of the items' dashes, or -1 before the first.
	itemIndent      int
	inItems, isList bool
}

func readYAML(r io.Reader, visit visitor) error {
	s := &yamlSplitter{visit: visit, converter: converter{anchors: map[string]*structpb.Value{}}}
	err := s.split(r)
	// The backlog is from earlier lines, so its error comes first.
	return cmp.Or(s.backlog.finish(), err)
}

func (s *yamlSplitter) split(r io.Reader) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxObjectSize)
	for n := 1; lines.Scan(); n++ {
		if err := s.take(lines.Bytes(), n); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return errTooLarge
	} else if err != nil {
		return err
	}
	return s.endDocument()
}

func (s *yamlSplitter) take(line []byte, n int) error {
	content := bytes.TrimLeft(line, " ")
	indent := len(line) - len(content)
	isDash := bytes.HasPrefix(content, []byte("- ")) || string(content) == "-"
	switch {
	case indent == 0 && documentMarker.Match(line):
		if err := s.endDocument(); err != nil {
			return err
		}
		return s.doc.add(line[3:], n)
	case bytes.HasPrefix(line, []byte("%YAML ")):
		// It belongs to the next document, and changes nothing.
		return nil
	case s.inItems && isDash && (s.itemIndent < 0 || indent == s.itemIndent):
		s.itemIndent = indent
		if err := s.flush(&s.item); err != nil {
			return err
		}
		return s.item.add(line, n)
	case s.inItems && (indent > 0 || len(content) == 0 || content[0] == '#' || content[0] == '\t'):
		return s.item.add(line, n)
	}
	if s.inItems = indent == 0 && itemsKey.Match(line); s.inItems {
		if err := s.beginItems(); err != nil {
			return err
		}
		line = []byte("items: []")
	}
	return s.doc.add(line, n)
}

// beginItems reads the anchors that are above the items. The rest of the List follows them.
func (s *yamlSplitter) beginItems() (err error) {
	if !s.isList && bytes.IndexByte(s.doc.text, '&') >= 0 {
		err = s.backlog.add(&s.doc, func(head *chunk) error {
			_, err := s.converter.convert(head)
			return err
		})
	}
	s.isList, s.itemIndent = true, -1
	return err
}

func (s *yamlSplitter) endDocument() error {
	// kubectl prints the kind after the items.
	if s.isList && !kindKey.Match(s.doc.text) {
		return errListCutOff
	}
	s.inItems, s.isList = false, false
	if err := s.flush(&s.item); err != nil {
		return err
	}
	if err := s.flush(&s.doc); err != nil {
		return err
	}
	return s.backlog.then(func() { s.converter.anchors = map[string]*structpb.Value{} })
}

func (s *yamlSplitter) flush(c *chunk) error {
	defer c.reset()
	if len(bytes.TrimSpace(c.text)) == 0 {
		return nil
	}
	return s.backlog.add(c, s.visitChunk)
}

func (s *yamlSplitter) visitChunk(c *chunk) error {
	values, err := s.converter.convert(c)
	if err != nil {
		return err
	}
	for _, value := range values {
		if value.GetStructValue() != nil {
			err = s.visitObject(value)
		} else {
			err = s.visitItems(value)
		}
		if err != nil {
			return c.errorAt(1, err)
		}
	}
	return nil
}

// visitObject visits the object, or its items if it is a List that was not split.
func (s *yamlSplitter) visitObject(value *structpb.Value) error {
	if value.GetStructValue() == nil {
		return errNotAnObject
	}
	doc := object.Of(value.GetStructValue())
	items, isList := doc["items"]
	if isList {
		if err := s.visitItems(items); err != nil {
			return err
		}
	}
	return s.visit.finish(doc, isList)
}

func (s *yamlSplitter) visitItems(list *structpb.Value) error {
	if _, isNull := list.GetKind().(*structpb.Value_NullValue); !isNull && list.GetListValue() == nil {
		return errNotAnObject
	}
	for _, item := range list.GetListValue().GetValues() {
		if err := s.visitObject(item); err != nil {
			return err
		}
	}
	return nil
}
