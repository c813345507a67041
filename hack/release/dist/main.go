// Command dist packs built binaries for a release: an archive for each, and one file of checksums.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	program       = "function-aws-importer"
	checksumsFile = "SHA256SUMS"
)

// A release is what its archives share.
type release struct {
	version, license, folder string
	// notices returns the terms of others' code in a platform's binary.
	notices func(platform string) ([]byte, error)
}

// portableVersion can be part of a file name on every system.
var portableVersion = regexp.MustCompile(`^[\w.+-]+$`)

func main() {
	r := release{notices: func(platform string) ([]byte, error) { return noticesOf(program, platform) }}
	flag.StringVar(&r.version, "version", "dev", "the version in the archives' names")
	flag.StringVar(&r.license, "license", "LICENSE", "the file that goes with each binary")
	flag.StringVar(&r.folder, "folder", ".build/dist", "where to write")
	platform := flag.String("notices-of", "", "only print the third-party notices of this platform's binary, for the image")
	flag.Parse()
	var err error
	if *platform != "" {
		err = r.printNotices(*platform)
	} else {
		err = r.write(flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

// rootsNotice is for the image alone, since a binary uses its system's roots.
const rootsNotice = `==== /etc/ssl/certs/ca-certificates.crt ====

These certificates come from Mozilla's CA Certificate Program, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
`

func (r release) printNotices(platform string) error {
	notices, err := r.notices(platform)
	if err == nil {
		_, err = os.Stdout.Write(append(notices, rootsNotice...))
	}
	return err
}

// write takes binaries that are named for their platform, such as linux_amd64.
func (r release) write(binaries []string) error {
	if len(binaries) == 0 {
		return errors.New("name at least one binary")
	}
	if !portableVersion.MatchString(r.version) {
		return fmt.Errorf("the version %q can't be part of a file name: set VERSION to one such as v1.2.3", r.version)
	}
	if err := os.MkdirAll(r.folder, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, binary := range binaries {
		name, archive, err := r.pack(binary)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(r.folder, name), archive, 0o644); err != nil {
			return err
		}
		// shasum insists on two spaces.
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.folder, checksumsFile), checksums, 0o644)
}

func (r release) pack(binary string) (name string, archive []byte, err error) {
	code, err := os.ReadFile(binary)
	if err != nil {
		return "", nil, err
	}
	license, err := os.ReadFile(r.license)
	if err != nil {
		return "", nil, err
	}
	platform := filepath.Base(binary)
	notices, err := r.notices(platform)
	if err != nil {
		return "", nil, err
	}
	command, extension, compress := program, ".tar.gz", tarGz
	if strings.HasPrefix(platform, "windows_") {
		command, extension, compress = program+".exe", ".zip", zipped
	}
	// With a folder of its own, unpacking overwrites nobody's LICENSE.
	top := program + "_" + r.version + "_" + platform
	archive, err = compress([]file{
		{top + "/" + command, 0o755, code},
		{top + "/LICENSE", 0o644, license},
		{top + "/THIRD-PARTY-NOTICES", 0o644, notices},
	})
	return top + extension, archive, err
}
