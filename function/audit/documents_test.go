package audit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/testing/protocmp"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function"
	"function-aws-importer/function/state/object"
)

const secret = "hunter2"

func readAll(input string) (docs []object.Object, err error) {
	err = readDocuments(strings.NewReader(input), func(doc object.Object) error {
		docs = append(docs, doc)
		return nil
	})
	return docs, err
}

func wantSameAsJSON(t *testing.T, input, asJSON string) {
	t.Helper()
	want, err := readAll(asJSON)
	if err != nil {
		t.Fatal(err)
	}
	got, err := readAll(input)
	if diff := cmp.Diff(want, got, protocmp.Transform()); err != nil || diff != "" {
		t.Errorf("%q: %v (-want +got):\n%s", input, err, diff)
	}
}

func wantRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) {
		t.Errorf("%.60q: got %.300v, want %q and no value", input, err, want)
	}
}

var withAnchors = [][2]string{
	{"items:\n- a: &x {b: 1}\n- c: 2\n- a: *x\nkind: List\n", `{"a":{"b":1}} {"c":2} {"a":{"b":1}}`},
	{"x: &x 1\nitems:\n  - a: *x\n    b: &y 2\nkind: List\nz: *y\n", `{"a":1,"b":2}`},
	{"items:\n- a: &x 1\n- a: *x\n  b: &x 2\n- a: *x\nkind: List\n", `{"a":1} {"a":1,"b":2} {"a":2}`},
	{"items:\n- &x {a: 1, b: 2}\n- <<: *x\n  b: 3\n- b: 4\n  <<: *x\nkind: List\n", `{"a":1,"b":2} {"a":1,"b":3} {"a":1,"b":4}`},
	{
		"a: &x {k: 1}\nb: &z {k: 2, l: 2}\nc: {<<: [*x, *z], '<<': 3}\n",
		`{"a":{"k":1},"b":{"k":2,"l":2},"c":{"k":1,"l":2,"<<":3}}`,
	},
	{"a: &x k\n*x : 'arn:*x'\n", `{"a":"k","k":"arn:*x"}`},
	{"%YAML 1.1\n---\na: 1\n", `{"a":1}`},
}

func TestAnchorsAndMerges(t *testing.T) {
	for _, tc := range withAnchors {
		wantSameAsJSON(t, tc[0], tc[1])
	}
}

func TestAnAliasIsACopy(t *testing.T) {
	docs, err := readAll("items:\n- a: &x {b: 1}\n- a: *x\nkind: List\n")
	if err != nil {
		t.Fatal(err)
	}
	if delete(docs[0].At("a"), "b"); docs[1].At("a").Text("b") != "1" {
		t.Error("two objects share a map")
	}
}

func TestScalarsAreReadAsKubernetesReadsThem(t *testing.T) {
	for scalar := range strings.SplitSeq(`yes|No|on|OFF|y|n|"yes"|!!str yes|true|~||null|'~'|1|-1.5|1e3|0x1f|0o17|017|089|1_000|`+
		`111122223333|012345678901|2024-01-02|2024-01-02T03:04:05Z|12:30|<<|!!binary aGk=|!!float 1|!Ref a|[]|{}`, "|") {
		input := "a: " + scalar + "\n"
		asJSON, err := yaml.YAMLToJSON([]byte(input))
		if err != nil {
			t.Fatal(err)
		}
		wantSameAsJSON(t, input, string(asJSON))
	}
}

func TestWhatWouldBlowUpIsRefused(t *testing.T) {
	large := "a: &a " + strings.Repeat("x", 200_000) + "\n"
	doubling, deepening := "a0: &a0 []\n", "a0: &a0 []\n"
	for i := range 2000 {
		doubling += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for i := range 3 {
		deepening += fmt.Sprintf("a%d: &a%[1]d %s*a%d%s\n", i+1, strings.Repeat("[", 400), i, strings.Repeat("]", 400))
	}
	nested := func(open, end string, n int) string { return strings.Repeat(open, n) + "1" + strings.Repeat(end, n) }
	const expanded, deep, big = "aliases and merges add more than 16 MiB", "more than 1000 levels", "larger than 8 MiB"
	for _, tc := range [][2]string{
		{large + "b: [" + strings.Repeat("*a,", 20_000) + "]\n", expanded},
		{large + "items:\n" + strings.Repeat("- b: *a\n", 20_000) + "kind: List\n", expanded},
		{strings.Repeat("---\n"+large+"b: ["+strings.Repeat("*a,", 30)+"]\n", 3), expanded},
		{doubling, expanded},
		{deepening, deep},
		{"a: " + nested("[", "]", 2000), deep},
		{"a: " + strings.Repeat("[", 100_000), deep},
		{strings.Repeat("- ", 100_000), deep},
		{strings.Repeat(`{"items":[`, 100_000), deep},
		{nested(`{"a":`, "}", 2000), deep},
		{nested(`{"a":`, "}", 7000), deep},
		{strings.Repeat(`{"a":`, 100_000), deep},
		{`{"a":"` + strings.Repeat("x", 9<<20), big},
		{`{"a":"` + strings.Repeat("x", 5<<20) + `","b":"` + strings.Repeat("x", 5<<20) + `"}`, big},
		{`{"items":["` + strings.Repeat("x", 9<<20), big},
		{`{"a":[` + strings.Repeat("1,", 600_000) + "1]}", "more than 500000"},
		{"a: [" + strings.Repeat("1,", 600_000) + "1]", "more than 500000"},
		{"a:\n b:\n" + strings.Repeat(" -\n", 600_000), "more than 500000"},
	} {
		_, err := readAll(tc[0])
		wantRefusal(t, tc[0], err, tc[1])
	}
}

func TestTheLimitsAreForAnObjectNotAList(t *testing.T) {
	item := `{"a":"` + strings.Repeat("x,", 300_000) + `"}`
	for _, input := range []string{
		`{"items":[` + strings.Repeat(item+",", 19) + item + "]}",
		strings.Repeat(item, 20),
		"items:\n" + strings.Repeat("- "+item+"\n", 20) + "kind: List\n",
	} {
		if docs, err := readAll(input); err != nil || len(docs) != 20 {
			t.Errorf("%.20q: got %d objects, %v", input, len(docs), err)
		}
	}
}

func TestMistakesAreNamedButNeverQuoted(t *testing.T) {
	for _, tc := range [][2]string{
		{"a: 1\nb: *" + secret + "\n", "line 2: an alias has no anchor"},
		{"a: &" + secret + " 1\n---\nb: *" + secret + "\n", "line 3: an alias has no anchor"},
		{"a: &" + secret + " [*" + secret + "]\n", "line 1: an alias is inside its own anchor"},
		{"a:\n  <<: " + secret + "\n", "line 2: << takes a map"},
		{"a:\n  " + secret + ": 1\n  " + secret + ": 2\n", "line 3: a key is repeated: remove one"},
		{"a: 1\nb: {{ " + secret + " }}\n", "line 2: a key is not text"},
		{"a: !!int " + secret + "\n", "line 1: a value doesn't fit its tag"},
		{"a:\n\tb: " + secret + "\n", "bad YAML near line 2 (found character that cannot start any token)"},
		{"a: 1\nb: '" + secret + "\nc: 1\n", "bad YAML near line 2 (found unexpected end of stream)"},
		{"# note\na:\n  b: 1\n  c: 1\n d: " + secret + "\n", "bad YAML near line 5 (did not find expected key)"},
		{"items:\n- a: &x 1\n- a: *x\n  b: c: " + secret + "\nkind: List\n", "bad YAML near line 4"},
		{"items:\n- a: 1\n- a: 2\nkind: List\nb: c: " + secret + "\n", "bad YAML near line 5"},
		{"items:\n- a:\n\t\tb: 1\nkind: List\n", "bad YAML near line 3 (found character that cannot start any token)"},
		{"```yaml\na: 1\n```\n", "remove the Markdown fence"},
		{"a:\u00a01\nb: 2\n", "no-break space"},
		{`{"a": ` + secret + `}`, "bad JSON near byte"},
		{`{"a": {"` + secret + `": 1, "` + secret + `": 2}}`, "a key is repeated"},
		{`{"` + secret + `": 1, "` + secret + `": 2}`, "a key is repeated"},
		{`{"a": "\ud800` + secret + `"}`, "bad JSON near byte"},
		{"{\"items\": [\n" + strings.Repeat("{},\n", 2000) + "{}\nerror: " + secret + "\n]}", "is an error from kubectl"},
	} {
		_, err := readAll(tc[0])
		wantRefusal(t, tc[0], err, tc[1])
	}
}

func TestBadSettingsFilesNameTheirOwnCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	asInput, asCredentials := Flags{Input: path}, Flags{Credentials: map[string]string{"aws-creds": path}}
	for _, tc := range []struct {
		flags         Flags
		content, want string
	}{
		{asInput, "scope: a\n  ownerPath: " + secret + "\n", "near line 2 (mapping values are not allowed"},
		{asInput, secret + "\n", "give only the step's input"},
		{asInput, "- " + secret + "\n", "give only the step's input"},
		{asInput, "items:\n- scope: a\n", "give only the step's input"},
		{asInput, `{"scope": "` + secret, "ends in the middle"},
		{asInput, strings.Repeat("#\n", 1<<20), "larger than 1 MiB"},
		{asCredentials, `a="""` + strings.Repeat("a\n", 5001), "more than 5000 lines"},
		{asCredentials, strings.Repeat("#\n", 1<<20), "larger than 1 MiB"},
	} {
		if err := os.WriteFile(path, []byte(tc.content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := readSettings(tc.flags.Input, tc.flags.Credentials, function.Options{})
		wantRefusal(t, tc.content, err, tc.want)
		if err != nil && (strings.Contains(err.Error(), "kubectl") || strings.Contains(err.Error(), "List")) {
			t.Errorf("%.60q: the advice is for another file: %v", tc.content, err)
		}
	}
}

func TestTheEarliestErrorIsToldThoughLaterLinesAreReadAhead(t *testing.T) {
	const cutOffList = "apiVersion: v1\nitems:\n- {a: 1, a: 2}\n- {b: 1}\n"
	err := readDocuments(strings.NewReader(cutOffList), func(object.Object) error { return nil })
	if err == nil || !strings.Contains(err.Error(), "line 3: a key is repeated") {
		t.Errorf("got %v", err)
	}
}
