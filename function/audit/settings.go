package audit

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/tagging"
)

// readSettings reads what a Composition's step would give the function.
func readSettings(flags Flags, defaults v1beta1.Settings) (function.Cluster, error) {
	cluster := function.Cluster{Credentials: map[string][]byte{}}
	raw, err := readInput(flags.Input)
	if err == nil {
		cluster.Input, err = v1beta1.Parse(raw, defaults)
	}
	if err != nil {
		return cluster, fmt.Errorf("--input %s: %w", flags.Input, err)
	}
	for name, path := range flags.Credentials {
		if name != "aws-creds" && !slices.ContainsFunc(cluster.Input.Accounts, func(a v1beta1.Account) bool { return a.Credentials == name }) {
			return cluster, fmt.Errorf("--credentials %s: nothing uses that name. Use aws-creds, or one from the accounts of --input", name)
		}
		file, err := os.ReadFile(path)
		if err == nil {
			_, err = tagging.ParseKeys(file)
		}
		if err != nil {
			return cluster, fmt.Errorf("--credentials %s: %w", name, err)
		}
		cluster.Credentials[name] = file
	}
	return cluster, nil
}

func readInput(path string) (input *structpb.Struct, err error) {
	if path == "" {
		return &structpb.Struct{}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	err = readDocuments(file, func(doc *structpb.Struct) error {
		if input != nil || text(doc, "kind") == "Composition" || field(doc, "functionRef") != nil {
			return errors.New("give only the step's input, as one document")
		}
		input = doc
		return nil
	})
	if err == nil && input == nil {
		err = errors.New("the file is empty")
	}
	return input, err
}
