// Command image wraps a static binary, its licences and the CA roots in a reproducible image with no base.
package main

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const (
	program   = "function-aws-importer"
	rootsFile = "etc/ssl/certs/ca-certificates.crt"
	// Kubernetes can tell that a user isn't root only if it is a number.
	user = "65532:65532"
)

func main() {
	if len(os.Args) < 4 {
		fmt.Fprintln(os.Stderr, "usage: image BINARY ARCHITECTURE TARBALL [LICENCE...]")
		os.Exit(2)
	}
	if err := write(os.Args[1], os.Args[2], os.Args[3], os.Args[4:]); err != nil {
		fmt.Fprintln(os.Stderr, "cannot write the image:", err)
		os.Exit(1)
	}
}

func write(binary, architecture, output string, licences []string) error {
	layer, err := layerOf(binary, licences)
	if err != nil {
		return err
	}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS:           "linux",
		Architecture: architecture,
		RootFS:       v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint:   []string{"/" + program},
			User:         user,
			ExposedPorts: map[string]struct{}{"9443/tcp": {}, "8080/tcp": {}},
		},
	})
	if err != nil {
		return err
	}
	if image, err = mutate.AppendLayers(image, layer); err != nil {
		return err
	}
	return tarball.WriteToFile(output, name.MustParseReference(program), image)
}

// roots are Mozilla's, less those that it trusts only with limits that a PEM file can't hold.
func roots() (file []byte) {
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			file = append(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return file
}

// layerOf records no time and no owner, so that the same binary gives the same layer.
func layerOf(binary string, licences []string) (v1.Layer, error) {
	content, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	add := func(name string, mode int64, content []byte) error {
		headerErr := w.WriteHeader(&tar.Header{Name: name, Mode: mode, Size: int64(len(content))})
		_, writeErr := w.Write(content)
		return errors.Join(headerErr, writeErr)
	}
	for _, file := range licences {
		text, err := os.ReadFile(file)
		if err = errors.Join(err, add(filepath.Base(file), 0o444, text)); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(
		add("etc/", 0o755, nil), add("etc/ssl/", 0o755, nil), add("etc/ssl/certs/", 0o755, nil), add(rootsFile, 0o444, roots()),
		add(program, 0o555, content), w.Close(),
	); err != nil {
		return nil, err
	}
	return tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil })
}
