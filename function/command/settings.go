package command

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/resolve"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

const maxSettingsSize = 1 << 20

var errNotAnInput = errors.New("give only the step's input, as one document of keys and values")

// StepFlags stand in for what a Composition's step gives the function. The tags are for kong.
type StepFlags struct {
	Input       string            `placeholder:"FILE" help:"The step's Input, for settings such as accounts and tagFilters. It takes the place of each Composition's."`
	Credentials map[string]string `placeholder:"NAME=FILE" help:"An INI file that stands in for a step credential."`
}

// A Function is the function as a command imitates it.
type Function struct {
	// Defaults are all that apply, wherever they came from. ForInput are those of them that an Input may override.
	Defaults defaults.Defaults
	ForInput v1beta1.Settings
	// Settings are those of a step that has the Input of the flags.
	Settings state.Settings
	// Resolver is nil until Connect has been called.
	Resolver *resolve.Resolver
}

// NewFunction lays the given defaults over those that were found in the cluster or in a kept report.
func (s Setup) NewFunction(flags StepFlags, found defaults.Defaults) (*Function, error) {
	f := &Function{Defaults: s.Given.Or(found).Or(defaults.Defaults{Region: s.Region})}
	f.Settings.OwnRegion, f.Settings.HasEndpoint = f.Defaults.Region, f.Defaults.HasEndpoint
	var err error
	if f.ForInput, f.Settings.Checks, err = f.Defaults.Parse(); err != nil {
		return nil, err
	}
	input, err := readInput(flags.Input)
	if err == nil {
		f.Settings.Input, err = v1beta1.Parse(input, f.ForInput)
	}
	if err != nil {
		return nil, fmt.Errorf("--input %s: %w", flags.Input, err)
	}
	f.Settings.Credentials, err = readCredentials(flags.Credentials)
	return f, err
}

// Connect gives the Function its way to AWS.
func (s Setup) Connect(ctx context.Context, f *Function) error {
	resolver, region, err := s.ConnectToAWS(ctx)
	f.Resolver, f.Defaults.Region = resolver, cmp.Or(f.Defaults.Region, region)
	f.Settings.OwnRegion = f.Defaults.Region
	return err
}

func readCredentials(paths map[string]string) (map[string]state.Secret, error) {
	files := map[string][]byte{}
	for name, path := range paths {
		file, err := readSmallFile(path)
		if err == nil {
			_, err = aws.ParseKeys(file)
		}
		if err != nil {
			return nil, fmt.Errorf("--credentials %s: %w", name, err)
		}
		files[name] = file
	}
	return account.Secrets(files), nil
}

func readInput(path string) (input *structpb.Struct, err error) {
	if path == "" {
		return &structpb.Struct{}, nil
	}
	file, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	err = manifests.Read(bytes.NewReader(file), func(doc object.Object) error {
		if input != nil || doc.Text("kind") == "Composition" || doc["functionRef"] != nil {
			return errNotAnInput
		}
		input = &structpb.Struct{Fields: doc}
		return nil
	})
	switch {
	case errors.Is(err, manifests.ErrNotAnObject):
		err = errNotAnInput
	case err == nil && input == nil:
		err = errors.New("the file is empty")
	}
	return input, err
}

// readSmallFile doesn't ask for the size, which a pipe doesn't have.
func readSmallFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, maxSettingsSize+1))
	if len(content) > maxSettingsSize {
		return nil, fmt.Errorf("it is larger than %d MiB, so it is not the file that was meant", maxSettingsSize>>20)
	}
	return content, err
}
