package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newRelease returns one that is not written yet. Each of its inputs holds its own name.
func newRelease(t *testing.T) (r release, binaries []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range []string{"linux_arm64", "windows_amd64", "terms"} {
		must(t, os.WriteFile(name, []byte(name), 0o600))
	}
	r = release{version: "v1.2.3", license: "terms", folder: "dist"}
	r.notices = func(platform string) ([]byte, error) { return []byte("for " + platform), nil }
	return r, []string{"linux_arm64", "windows_amd64"}
}

func describe(t *testing.T, path string, info fs.FileInfo, content io.Reader) string {
	t.Helper()
	text, err := io.ReadAll(content)
	must(t, err)
	return fmt.Sprintf("%s %o %d %s", path, info.Mode(), info.ModTime().Year(), text)
}

func listTarGz(t *testing.T, archive []byte) (files []string) {
	t.Helper()
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	must(t, err)
	for reader := tar.NewReader(plain); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		must(t, err)
		header.ModTime = header.ModTime.UTC()
		files = append(files, describe(t, header.Name, header.FileInfo(), reader))
	}
}

func listZip(t *testing.T, archive []byte) (files []string) {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	must(t, err)
	for _, f := range reader.File {
		content, err := f.Open()
		must(t, err)
		files = append(files, describe(t, f.Name, f.FileInfo(), content))
	}
	return files
}

func TestRelease(t *testing.T) {
	r, binaries := newRelease(t)
	must(t, r.write(binaries))
	read := func(name string) []byte {
		content, err := os.ReadFile(filepath.Join(r.folder, name))
		must(t, err)
		return content
	}
	const linux, windows = "function-aws-importer_v1.2.3_linux_arm64.tar.gz", "function-aws-importer_v1.2.3_windows_amd64.zip"

	got := slices.Concat(listTarGz(t, read(linux)), listZip(t, read(windows)))
	want := []string{
		"function-aws-importer_v1.2.3_linux_arm64/function-aws-importer 755 2000 linux_arm64",
		"function-aws-importer_v1.2.3_linux_arm64/LICENSE 644 2000 terms",
		"function-aws-importer_v1.2.3_linux_arm64/THIRD-PARTY-NOTICES 644 2000 for linux_arm64",
		"function-aws-importer_v1.2.3_windows_amd64/function-aws-importer.exe 755 2000 windows_amd64",
		"function-aws-importer_v1.2.3_windows_amd64/LICENSE 644 2000 terms",
		"function-aws-importer_v1.2.3_windows_amd64/THIRD-PARTY-NOTICES 644 2000 for windows_amd64",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the archives hold %q, want %q", got, want)
	}
	checksums := fmt.Sprintf("%x  %s\n%x  %s\n", sha256.Sum256(read(linux)), linux, sha256.Sum256(read(windows)), windows)
	if got := string(read("SHA256SUMS")); got != checksums {
		t.Errorf("the checksums are\n%swant\n%s", got, checksums)
	}
}

func TestTheNoticesAreThoseOfWhatIsLinked(t *testing.T) {
	notices, err := noticesOf(program, "linux_amd64")
	must(t, err)
	for heading, want := range map[string]int{
		"==== golang.org/x/net: LICENSE ====":                1,
		"==== github.com/aws/aws-sdk-go-v2: NOTICE.txt ====": 1,
		"==== github.com/sebdah/goldie":                      0,
	} {
		if got := strings.Count(string(notices), heading); got != want {
			t.Errorf("%q is there %d times, want %d", heading, got, want)
		}
	}
	if _, err := noticesIn("example.org/bare", t.TempDir()); err == nil {
		t.Error("a module with no licence gave no error")
	}
}

func TestBadInput(t *testing.T) {
	r, binaries := newRelease(t)
	for _, binaries := range [][]string{nil, {"darwin_arm64"}} {
		if r.write(binaries) == nil {
			t.Errorf("the binaries %q gave no error", binaries)
		}
	}
	for _, r.version = range []string{"", "v1/../v2", "v1 beta", "v1:2*"} {
		if r.write(binaries) == nil {
			t.Errorf("the version %q gave no error", r.version)
		}
	}
}
