package manifests

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// StandardInput stands for it among the paths.
const StandardInput = "-"

// EachFile opens each path in turn. A folder stands for the YAML and JSON files in and below it, hidden ones apart.
func EachFile(paths []string, stdin io.Reader, read func(name string, content io.Reader) error) error {
	for _, path := range paths {
		if path == StandardInput && stdin == nil {
			return errors.New("standard input is neither a pipe nor a file")
		} else if path == StandardInput {
			if err := read("standard input", stdin); err != nil {
				return err
			}
			continue
		}
		files, err := filesAt(path)
		if err != nil {
			return err
		}
		for _, name := range files {
			if err := readFile(name, read); err != nil {
				return err
			}
		}
	}
	return nil
}

func readFile(name string, read func(string, io.Reader) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return read(name, file)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func filesAt(path string) (files []string, err error) {
	if !isFolder(path) {
		return []string{path}, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("cannot read the folder %s: %w", path, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case !isHidden && entry.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(path, name)):
			return fmt.Errorf(
				"%s is a link to a folder, which is not followed: give each folder by itself",
				filepath.Join(path, name),
			)
		case !isHidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name))):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("the folder %s has no .yaml, .yml or .json file", path)
	}
	return files, err
}
