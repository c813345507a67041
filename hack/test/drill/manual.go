package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
)

var codeBlock = regexp.MustCompile("(?s)```([a-z]+)\n(.*?)```")

// A block is a fenced one in a page of the manual.
type block struct{ language, text string }

func blocksOf(file string) (blocks []block) {
	page, err := os.ReadFile(file)
	check(err)
	for _, match := range codeBlock.FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, block{match[1], match[2]})
	}
	return blocks
}

// fromPage returns the one code block that has the text, with the pairs of placeholder and value filled in.
func fromPage(file, text string, values ...string) string {
	blocks := slices.DeleteFunc(blocksOf(file), func(b block) bool { return !strings.Contains(b.text, text) })
	if len(blocks) != 1 {
		failf("%s has %d code blocks with %q", file, len(blocks), text)
	}
	return strings.NewReplacer(values...).Replace(blocks[0].text)
}

func fromRunbook(text string, values ...string) string {
	return fromPage("docs/runbook.md", text, values...)
}

// idsAndPadding differ from one run to the next.
var idsAndPadding = regexp.MustCompile(`(vpc|sg|practice)-[0-9a-z]{5,}| +`)

// wantShown fails unless each line that the manual shows is in the real transcript, in that order.
func wantShown(shown, transcript string) {
	rest := idsAndPadding.ReplaceAllString(transcript, "$1")
	for line := range strings.Lines(shown) {
		var isThere bool
		if _, rest, isThere = strings.Cut(rest, idsAndPadding.ReplaceAllString(strings.TrimPrefix(line, "$ "), "$1")); !isThere {
			failf("the manual shows %q, which is not in the transcript:\n%s", line, transcript)
		}
	}
}
