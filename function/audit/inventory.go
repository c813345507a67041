package audit

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/catalog"
)

const howToList = "give what 'kubectl get managed -A -o yaml' prints"

// A shape lists the fields to keep; nil keeps a field whole.
type shape map[string]shape

// needed is all that a rehearsal reads of an MR. The rest would take ten times the memory.
var needed = shape{
	"apiVersion": nil,
	"kind":       nil,
	"metadata": {
		"name": nil, "namespace": nil, "generateName": nil, "creationTimestamp": nil, "labels": nil, "ownerReferences": nil,
		"annotations": {
			"aws-importer.fn.wellhub.cloud/skip":      nil,
			"crossplane.io/composition-resource-name": nil,
			"crossplane.io/external-create-failed":    nil,
			"crossplane.io/external-create-pending":   nil,
			"crossplane.io/external-create-succeeded": nil,
			"crossplane.io/external-name":             nil,
		},
	},
	"spec":   {"deletionPolicy": nil, "managementPolicies": nil, "providerConfigRef": nil, "forProvider": {"region": nil, "tags": nil}},
	"status": {"atProvider": {"arn": nil}},
}

// An inventory is the input, sorted.
type inventory struct {
	managed []*structpb.Struct
	// others are XRs and ProviderConfigs.
	others []*structpb.Struct
	// foreign counts what the function doesn't handle.
	foreign int
	// externalNames shows whether an MR has been seen before, and as what.
	externalNames map[string]string
}

func readInventory(paths []string, stdin io.Reader) (*inventory, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	v := &inventory{externalNames: map[string]string{}}
	for _, path := range paths {
		if err := v.readFile(path, stdin); err != nil {
			return nil, err
		}
	}
	if len(v.managed) == 0 {
		return nil, fmt.Errorf("the input has no managed resource of provider-upjet-aws: %s", howToList)
	}
	return v, nil
}

func (v *inventory) readFile(path string, stdin io.Reader) error {
	name, in := "standard input", stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		name, in = path, file
	}
	// A kubectl that fails leaves an empty file, which other files must not hide.
	content := bufio.NewReader(in)
	if _, err := content.Peek(1); errors.Is(err, io.EOF) {
		return fmt.Errorf("%s is empty: %s", name, howToList)
	}
	if err := readDocuments(content, v.add); err != nil {
		return fmt.Errorf("cannot read %s: %w", name, err)
	}
	return nil
}

func (v *inventory) add(doc *structpb.Struct) error {
	apiVersion, kindName := text(doc, "apiVersion"), text(doc, "kind")
	kind := catalog.Lookup(apiVersion, kindName)
	switch {
	case apiVersion == "" || kindName == "":
		return errors.New("an object has no apiVersion or kind: " + howToList)
	case kind != nil:
		return v.addManaged(doc, kind)
	case strings.HasSuffix(kindName, "ProviderConfig"), field(doc, "spec", "resourceRefs") != nil, field(doc, "spec", "crossplane") != nil:
		delete(field(doc, "metadata").GetStructValue().GetFields(), "managedFields")
		v.others = append(v.others, doc)
	default:
		v.foreign++
	}
	return nil
}

func (v *inventory) addManaged(doc *structpb.Struct, kind *catalog.Kind) error {
	name := text(doc, "metadata", "name")
	if name == "" || field(doc, "spec").GetStructValue() == nil {
		return fmt.Errorf("a %s has no metadata.name or no spec: the input may be cut off", kind.Name)
	}
	id := fmt.Sprintf("%s %q", kind.GroupKind, strings.TrimPrefix(text(doc, "metadata", "namespace")+"/"+name, "/"))
	externalName := text(doc, "metadata", "annotations", "crossplane.io/external-name")
	if before, seen := v.externalNames[id]; seen && before != externalName {
		return fmt.Errorf("%s appears twice, with different external names: audit one cluster at a time", id)
	} else if !seen {
		v.externalNames[id] = externalName
		prune(doc, needed)
		v.managed = append(v.managed, doc)
	}
	return nil
}

// prune makes new maps, because a map keeps its size when entries are deleted.
func prune(s *structpb.Struct, keep shape) {
	if s == nil || keep == nil {
		return
	}
	kept := map[string]*structpb.Value{}
	for key, inner := range keep {
		if value := s.GetFields()[key]; value != nil {
			prune(value.GetStructValue(), inner)
			kept[key] = value
		}
	}
	s.Fields = kept
}

func field(s *structpb.Struct, path ...string) (value *structpb.Value) {
	for _, key := range path {
		value = s.GetFields()[key]
		s = value.GetStructValue()
	}
	return value
}

func text(s *structpb.Struct, path ...string) string { return field(s, path...).GetStringValue() }
