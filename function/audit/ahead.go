package audit

import (
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"
)

// maxAhead is the text that is parsed before its turn. Parsed, it may take 200 times as much memory.
const maxAhead = 256 << 10

// A backlog parses chunks on all cores, since that is most of the reading, and hands them on in the file's order.
type backlog struct {
	entries []backlogEntry
	size    int
}

type backlogEntry struct {
	size int
	take func() error
}

// add copies the chunk. It returns the error of an earlier one, if it had to make room.
func (b *backlog) add(source *chunk, take func(*chunk) error) error {
	c := &chunk{text: slices.Clone(source.text), lines: source.lines, runs: slices.Clone(source.runs)}
	if len(c.text) <= maxAhead {
		c.parseAlone = sync.OnceValues(func() ([]*yaml.Node, error) { return c.parse(nil) })
		go func() { _, _ = c.parseAlone() }()
	}
	b.entries, b.size = append(b.entries, backlogEntry{len(c.text), func() error { return take(c) }}), b.size+len(c.text)
	return b.shrinkTo(maxAhead)
}

// then runs a step once all that was added before it has been taken.
func (b *backlog) then(step func()) error {
	// It counts for something, so that a file of empty documents can't pile them up.
	b.entries, b.size = append(b.entries, backlogEntry{valueSize, func() error { step(); return nil }}), b.size+valueSize
	return b.shrinkTo(maxAhead)
}

func (b *backlog) finish() error { return b.shrinkTo(0) }

// shrinkTo drops all that follows an error.
func (b *backlog) shrinkTo(size int) error {
	for b.size > size {
		first := b.entries[0]
		b.entries[0] = backlogEntry{}
		b.entries, b.size = b.entries[1:], b.size-first.size
		if err := first.take(); err != nil {
			*b = backlog{}
			return err
		}
	}
	return nil
}
