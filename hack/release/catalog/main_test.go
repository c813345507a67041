package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func crdFile(kind, category string, fieldsByVersion ...string) *fstest.MapFile {
	text := fmt.Sprintf(`---
kind: CustomResourceDefinition
spec:
  group: demo.aws.upbound.io
  names: {kind: %s, categories: [%s]}
  versions:
`, kind, category)
	for _, fields := range fieldsByVersion {
		text += fmt.Sprintf(
			"  - schema: {openAPIV3Schema: {properties: {spec: {properties: {forProvider: {properties: {%s}}}}}}}\n",
			fields,
		)
	}
	return &fstest.MapFile{Data: []byte(text)}
}

const region, tagMap = "region: {type: string}, ", "tags: {type: object, additionalProperties: {type: string}}"

func onDisk(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

// release returns a folder of CRDs. Each argument is a kind, with a + if it has tags.
func release(t *testing.T, kinds ...string) string {
	t.Helper()
	files := fstest.MapFS{}
	for _, kind := range kinds {
		fields := region
		if strings.HasSuffix(kind, "+") {
			fields += tagMap
		}
		files[kind+".yaml"] = crdFile(strings.TrimSuffix(kind, "+"), "managed", fields)
	}
	return onDisk(t, files)
}

func wantFile(t *testing.T, file, want string) {
	t.Helper()
	got, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", filepath.Base(file), diff)
	}
}

func TestGenerate(t *testing.T) {
	folder := onDisk(t, fstest.MapFS{
		"1.yaml": crdFile("Zone", "managed", tagMap),
		"2.yaml": crdFile("VPC", "managed", region+tagMap, region+tagMap),
		"3.yaml": crdFile("Route", "managed", region),
		"4.yaml": crdFile("Mixed", "managed", region+"tags: {type: array}", region+tagMap),
		"5.yaml": crdFile("Nested", "managed", region+"tags: {type: object, properties: {key: {type: string}}}"),
		"6.yaml": crdFile("ProviderConfig", "providerconfig", ""),
	})
	output := filepath.Join(t.TempDir(), "kinds.tsv")
	if err := generate(nil, folder, output); err != nil {
		t.Fatal(err)
	}
	want := kindsHeader +
		"mixed.demo.aws.upbound.io\tnone\tregional\n" +
		"nested.demo.aws.upbound.io\tnone\tregional\n" +
		"route.demo.aws.upbound.io\tnone\tregional\n" +
		"vpc.demo.aws.upbound.io\tmap\tregional\n" +
		"zone.demo.aws.upbound.io\tmap\tglobal\n"
	wantFile(t, output, want)
}

func TestGenerateFindsSelectorsAndSecretsAtAnyDepth(t *testing.T) {
	const links = `groupRefs: {description: References to Group in ec2 to populate groupIds.}, ` +
		`groupSelector: {description: Selector for a list of Group in ec2 to populate groupIds.}, ` +
		`loginSecretRef: {description: Reference to a Secret in secretsmanager to populate loginSecret.}, ` +
		`loginSecretSelector: {description: Selector for a Secret in secretsmanager to populate loginSecret.}, ` +
		`passwordSecretRef: {description: The password.}`
	folder := onDisk(t, fstest.MapFS{
		"1.yaml": crdFile("Broker", "managed", "net: {items: {properties: {"+links+"}}}", "net: {properties: {"+links+"}}"),
	})
	output := t.TempDir()
	if err := generate(nil, folder, filepath.Join(output, "kinds.tsv")); err != nil {
		t.Fatal(err)
	}
	wantFile(t, filepath.Join(output, referencesFile), referencesHeader+
		"broker.demo\tnet.groupIds\tgroupSelector\tgroupRefs\tlist\n"+
		"broker.demo\tnet.loginSecret\tloginSecretSelector\tloginSecretRef\tone\n")
	wantFile(t, filepath.Join(output, secretsFile), secretsHeader+"broker.demo\tnet.passwordSecretRef\n")
}

func TestLateTagsOverSeveralRuns(t *testing.T) {
	older := "v2.9.0=" + release(t, "Early", "Late", "Always+", "Never")
	newer := "v2.10.0=" + release(t, "Early+", "Late", "Always+", "Never")
	newest := release(t, "Early+", "Late+", "Always+", "Never", "Added+")
	next := release(t, "Late+", "Never+")
	output := t.TempDir()
	for _, run := range []struct {
		name         string
		releases     []string
		newest, want string
	}{
		{"the last release without tags", []string{newer, older}, newest, "early\tv2.9.0\nlate\tv2.10.0\n"},
		{"one folder keeps the rows", nil, newest, "early\tv2.9.0\nlate\tv2.10.0\n"},
		{"an older release lowers no row", []string{older}, newest, "early\tv2.9.0\nlate\tv2.10.0\n"},
		{"a given release corrects its rows", []string{"v2.10.0=" + newest, older}, newest, "early\tv2.9.0\nlate\tv2.9.0\n"},
		{"one kind goes and one gains tags", nil, next, "late\tv2.9.0\nnever\tunknown\n"},
		{"an unknown release is kept", nil, next, "late\tv2.9.0\nnever\tunknown\n"},
		{"a release replaces unknown", []string{older}, next, "late\tv2.9.0\nnever\tv2.9.0\n"},
	} {
		t.Run(run.name, func(t *testing.T) {
			if err := generate(run.releases, run.newest, filepath.Join(output, "kinds.tsv")); err != nil {
				t.Fatal(err)
			}
			want := strings.ReplaceAll(run.want, "\t", ".demo.aws.upbound.io\t")
			wantFile(t, filepath.Join(output, lateTagsFile), lateTagsHeader+want)
		})
	}
}

func TestGenerateRefusesBadInput(t *testing.T) {
	good, empty := release(t, "VPC+"), t.TempDir()
	for _, tc := range []struct {
		releases     []string
		newest, want string
	}{
		{nil, empty, "package/crds"},
		{nil, onDisk(t, fstest.MapFS{"broken.yaml": {Data: []byte("spec: [")}}), "broken.yaml"},
		{[]string{"v2.4.0=" + empty}, good, empty},
		{[]string{good}, good, "vX.Y.Z=FOLDER"},
		{[]string{"v2.4.0-rc.1=" + good}, good, "vX.Y.Z=FOLDER"},
		{[]string{"v2.4.0=" + good, "v2.4.0=" + good}, good, "twice"},
	} {
		output := t.TempDir()
		err := generate(tc.releases, tc.newest, filepath.Join(output, "kinds.tsv"))
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got error %v, want one that names %s", err, tc.want)
		}
		if written, _ := os.ReadDir(output); len(written) > 0 {
			t.Errorf("wrote %v despite %v", written, err)
		}
	}
}
