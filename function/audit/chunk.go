package audit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"
	"go.yaml.in/yaml/v3"
)

// The parser's errors are fixed texts, but for the one that names an anchor.
var (
	syntaxError   = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)$`)
	unknownAnchor = regexp.MustCompile(`^yaml: unknown anchor '(.*)' referenced$`)
)

var markdownFence = regexp.MustCompile("(?m)^```")

// A chunk is YAML that is parsed in one go: a document without its items, or one item.
type chunk struct {
	text  []byte
	lines int
	// runs has an entry wherever a line is not the next one of the file.
	runs []run
	// parseAlone, if it is set, returns what parse gives with no outer anchors, which has been begun already.
	parseAlone func() ([]*yaml.Node, error)
}

type run struct{ chunkLine, fileLine int }

func (c *chunk) add(line []byte, n int) error {
	if c.lines++; len(c.runs) == 0 || c.fileLine(c.lines) != n {
		c.runs = append(c.runs, run{c.lines, n})
	}
	if c.text = append(append(c.text, line...), '\n'); len(c.text) > maxObjectSize {
		return errTooLarge
	}
	return nil
}

func (c *chunk) reset() { *c = chunk{text: c.text[:0], runs: c.runs[:0]} }

func (c *chunk) fileLine(chunkLine int) int {
	chunkLine = min(max(chunkLine, 1), c.lines)
	i := len(c.runs) - 1
	for c.runs[i].chunkLine > chunkLine {
		i--
	}
	return c.runs[i].fileLine + chunkLine - c.runs[i].chunkLine
}

func (c *chunk) errorAt(chunkLine int, err error) error {
	return fmt.Errorf("line %d: %w", c.fileLine(chunkLine), err)
}

// preludeLines come before the chunk's own, in the line numbers of its nodes.
const preludeLines = 2

// parse leaves aliases unexpanded. The parser refuses one whose anchor it hasn't seen, but
// remembers anchors across documents: so a first document declares those from other chunks.
func (c *chunk) parse(outerAnchors []string) ([]*yaml.Node, error) {
	if countEntries(c.text) > maxEntries {
		return nil, c.errorAt(1, errTooDense)
	}
	var prelude bytes.Buffer
	prelude.WriteString("[")
	for _, name := range outerAnchors {
		prelude.WriteString("&" + name + " ~,")
	}
	prelude.WriteString("]\n---\n")
	decoder := yaml.NewDecoder(io.MultiReader(&prelude, bytes.NewReader(c.text)))
	var roots []*yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return roots[1:], nil
		case err != nil:
			return nil, c.explain(err)
		}
		roots = append(roots, document.Content...)
	}
}

func (c *chunk) explain(err error) error {
	if name := unknownAnchor.FindStringSubmatch(err.Error()); name != nil {
		before, _, _ := bytes.Cut(c.text, []byte("*"+name[1]))
		return c.errorAt(1+bytes.Count(before, []byte("\n")),
			errors.New("an alias has no anchor before it in its document: add one, or quote text that starts with *"))
	}
	line, reason := splitError(err)
	line -= preludeLines
	switch {
	case strings.HasPrefix(reason, "exceeded max depth"):
		return c.errorAt(line, errTooDeep)
	case reason == "did not find expected key", reason == "did not find expected '-' indicator":
		// This parser gives the line before the whole block; the older one, that before the mistake.
		if exact, same := splitError(yamlv2.Unmarshal(c.text, &discard{})); same == reason {
			line = exact
		}
		line++
	case reason == "did not find expected node content", strings.HasPrefix(reason, "did not find expected ','"):
		line++
	}
	return fmt.Errorf("bad YAML near line %d (%s): %s", c.fileLine(line), reason, c.advice())
}

// advice first names what text picks up when it is copied from a web page.
func (c *chunk) advice() string {
	switch {
	case markdownFence.Match(c.text):
		return "remove the Markdown fence"
	case bytes.ContainsRune(c.text, '\u00a0'):
		return "replace each no-break space (U+00A0) with a plain one, then check the indentation and quotes"
	}
	return "check the indentation, which takes no tabs, and the quotes and brackets"
}

func splitError(err error) (line int, reason string) {
	parts := syntaxError.FindStringSubmatch(fmt.Sprint(err))
	if parts == nil {
		return 0, "unreadable"
	}
	line, _ = strconv.Atoi(parts[1])
	return line, parts[2]
}

// discard keeps the older parser from expanding aliases.
type discard struct{}

func (*discard) UnmarshalYAML(func(any) error) error { return nil }
