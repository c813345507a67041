package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/testing/protocmp"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/manifests"
)

const oneVPC = "apiVersion: ec2.aws.upbound.io/v1beta1\nkind: VPC\nmetadata: {name: a}\nspec: {}\n"

// variants returns the example cluster in the forms that people save.
func variants(t testing.TB) map[string]string {
	t.Helper()
	list := readFile(t, filepath.Join(example, "managed.yaml"))
	var parsed struct {
		APIVersion string            `json:"apiVersion"`
		Items      []json.RawMessage `json:"items"`
		Kind       string            `json:"kind"`
	}
	if err := yaml.Unmarshal([]byte(list), &parsed); err != nil {
		t.Fatal(err)
	}
	jsonList, _ := json.MarshalIndent(parsed, "", "    ")
	jsonArray, _ := json.Marshal(parsed.Items)
	var documents, jsonLines string
	for _, item := range parsed.Items {
		document, _ := yaml.JSONToYAML(item)
		documents, jsonLines = documents+"---\n"+string(document)+"--- # nothing\n", jsonLines+string(item)+"\n"
	}
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	const warnings = "Warning: ec2.aws.upbound.io/v1beta1 VPC: deprecated\nW0101 12:00:00.000000 1 warnings.go:70] v1beta1: deprecated\n"
	head, items, _ := strings.Cut(strings.TrimSuffix(list, "kind: List\n"), "items:\n")
	return map[string]string{
		"List":           list,
		"indented List":  head + "kind: List\nitems:\n  " + strings.ReplaceAll(items, "\n", "\n  "),
		"the List twice": list + "---\n" + list,
		"CRLF and BOM":   "\ufeff" + strings.ReplaceAll(list, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(documents, "\n", "\r"),
		"UTF-16":         utf16(unicode.LittleEndian, list),
		"aliases": strings.Replace(
			strings.Replace(list, "region: eu-west-1", "region: &r eu-west-1", 1),
			"region: eu-west-1",
			"region: *r",
			3,
		),
		"warnings":            warnings + list,
		"documents":           documents,
		"JSON":                string(jsonList),
		"JSON as YAML":        "---\n" + string(jsonList),
		"JSON array":          string(jsonArray),
		"JSON lines":          jsonLines,
		"JSON in UTF-16":      utf16(unicode.BigEndian, string(jsonList)),
		"JSON after warnings": warnings + string(jsonList),
	}
}

func inventoryOf(input string) (*inventory, error) {
	v := newInventory()
	return v, v.readFiles([]string{manifests.StandardInput}, strings.NewReader(input))
}

// laughs has aliases that expand tenfold at each of nine levels.
func laughs() string {
	text := "kind: List\nl0: &l0 [x]\n"
	for i := range 9 {
		text += fmt.Sprintf("l%d: &l%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*l%d, ", i), 10))
	}
	return text
}

func sameKind(a, b *catalog.Kind) bool { return a.GroupKind == b.GroupKind }

func TestInputAsPeopleSaveIt(t *testing.T) {
	all := variants(t)
	want, err := inventoryOf(all["List"])
	if err != nil || len(want.managed) != 8 {
		t.Fatalf("got %v, %v", want, err)
	}
	for name, input := range all {
		got, err := inventoryOf(input)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(want.managed, got.managed, protocmp.Transform(), cmp.Comparer(sameKind)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAFolderStandsForItsManifests(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"a.yaml": oneVPC, "deep/b.YML": strings.Replace(oneVPC, "name: a", "name: b", 1), "README.md": "# [", ".git/c.yaml": "[",
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	v := newInventory()
	if err := v.readFiles([]string{folder}, nil); err != nil || len(v.managed) != 2 {
		t.Errorf("got %d MRs and %v", len(v.managed), err)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	all := variants(t)
	for _, tc := range [][2]string{
		{"", "standard input is empty"},
		{"E0101 12:00:00.0 1 memcache.go:287] couldn't get resource list for ec2.aws.upbound.io/v1beta1\n" + oneVPC, "line 1 is an error from kubectl"},
		{strings.Replace(all["List"], "kind: List", "kind: List\nmetadata: {continue: abc}", 1), "only one page"},
		{"No resources found\n", "no managed resource"},
		{"apiVersion: v1\nitems: []\nkind: List\n", "no managed resource"},
		{"NAME  SYNCED  READY\nvpc/a  True  True\n", "not a Kubernetes object"},
		{"name: a\n", "no apiVersion or kind"},
		{"Error from server (Forbidden): no\n" + oneVPC, "line 1 is an error from kubectl"},
		{oneVPC + oneVPC, "put --- between documents"},
		{oneVPC + "---\nkind: [\n", "bad YAML (line 6"},
		{strings.Replace(all["List"], "\n  kind:", "\n\tkind:", 1), "bad YAML (line"},
		{oneVPC + "---\n" + strings.Replace(oneVPC, "name: a", "name: a, annotations: {crossplane.io/external-name: b}", 1), "appears twice"},
		{strings.TrimSuffix(all["List"], "kind: List\n"), "ends in the middle"},
		{all["JSON"][:len(all["JSON"])/2], "ends in the middle"},
		{`{"items": [}`, "bad JSON"},
		{all["UTF-16"][2:], "save the file again"},
		{all["List"] + "error: the server doesn't have a resource type\n", "is an error from kubectl"},
		{all["JSON"] + "\nerror: the server doesn't have a resource type\n", "an error from kubectl"},
		{laughs(), "aliases expand to far more than the file. Give no file, so that the audit reads the cluster, or give JSON"},
		{"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a, ", 20) + "]\n", "aliases expand"},
		{strings.Repeat("#", manifests.MaxSize+1), "larger than 100 MiB. Give no file"},
	} {
		if _, err := inventoryOf(tc[0]); err == nil || !strings.Contains(err.Error(), tc[1]) {
			t.Errorf("%.60q: got %v, want %q", tc[0], err, tc[1])
		}
	}
}

func FuzzReadInventory(f *testing.F) {
	f.Add(oneVPC)
	f.Add("items:\n- &a\n  " + strings.ReplaceAll(oneVPC, "\n", "\n  ") + "\n- <<: *a\n  metadata: {name: b}\nkind: List\n")
	for _, input := range variants(f) {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		v, err := inventoryOf(input)
		if err != nil {
			return
		}
		if len(v.managed)+len(v.unsupported)+len(v.xrs) == 0 {
			t.Fatal("no MRs and no error")
		}
		for _, mr := range v.managed {
			if catalog.Lookup(mr.APIVersion, mr.KindName) == nil || mr.Name == "" {
				t.Fatalf("took %v for an MR", mr)
			}
		}
	})
}
