package audit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function"
	"function-aws-importer/function/aws"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/account"
	"function-aws-importer/function/state/object"
)

var errNotAnInput = errors.New("give only the step's input, as one document of keys and values")

// readSettings reads what a Composition's step would give the function.
func readSettings(inputFile string, credentialFiles map[string]string, options function.Options) (state.Settings, error) {
	settings := state.Settings{OwnRegion: options.Region}
	raw, err := readInput(inputFile)
	if err == nil {
		settings.Input, err = v1beta1.Parse(raw, options.Defaults)
	}
	if err != nil {
		return settings, fmt.Errorf("--input %s: %w", inputFile, err)
	}
	files := map[string][]byte{}
	for name, path := range credentialFiles {
		file, err := readSmallFile(path)
		if err == nil {
			_, err = aws.ParseKeys(file)
		}
		if err != nil {
			return settings, fmt.Errorf("--credentials %s: %w", name, err)
		}
		files[name] = file
	}
	settings.Credentials = account.Secrets(files)
	return settings, nil
}

func readInput(path string) (input *structpb.Struct, err error) {
	if path == "" {
		return &structpb.Struct{}, nil
	}
	file, err := readSmallFile(path)
	if err != nil {
		return nil, err
	}
	err = readDocuments(bytes.NewReader(file), func(doc object.Object) error {
		if input != nil || doc.Text("kind") == "Composition" || doc["functionRef"] != nil {
			return errNotAnInput
		}
		input = &structpb.Struct{Fields: doc}
		return nil
	})
	// The reader's own advice is for a list of MRs.
	switch cause, isWrong := errors.AsType[wrongContent](err); {
	case cause == errTooDeep, cause == errTooDense:
		err = fmt.Errorf("%s: %w", string(cause), errNotAnInput)
	case isWrong:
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
		return nil, errSettingsTooLarge
	}
	return content, err
}
