package audit

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const howToList = "give what 'kubectl get managed,composite,compositions -A -o yaml' prints"

var errNoMRs = errors.New("the input has no managed resource of provider-upjet-aws: " + howToList)

// An inventory is the input, sorted.
type inventory struct {
	managed []*state.MR
	// unsupported are the community provider's MRs, by their Ref.
	unsupported  map[string]rebuild.Row
	xrs, configs []object.Object
	compositions []composition
	// foreign counts what the function doesn't handle.
	foreign int
	// externalNames shows whether an MR has been seen before, and as what.
	externalNames map[string]string
}

func readInventory(paths []string, stdin io.Reader) (*inventory, error) {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	v := &inventory{externalNames: map[string]string{}, unsupported: map[string]rebuild.Row{}}
	for _, path := range paths {
		if err := v.readFile(path, stdin); err != nil {
			return nil, err
		}
	}
	if len(v.managed) == 0 && len(v.unsupported) == 0 && len(v.xrs) == 0 {
		return nil, errNoMRs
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

func (v *inventory) add(doc object.Object) error {
	ref, spec := doc.Ref(), doc.At("spec")
	nameIfRendered(doc)
	switch mr, isMR := state.ReadMR(doc); {
	case ref.APIVersion == "" || ref.Kind == "":
		return errors.New("an object has no apiVersion or kind: " + howToList)
	case isMR && (mr.Name == "" || spec == nil):
		return fmt.Errorf("a %s has no metadata.name or no spec: the input may be cut off", mr.Kind.Name)
	case isMR:
		return v.addManaged(&mr)
	case state.IsCommunityMR(ref):
		v.unsupported[ref.String()] = rebuild.UnsupportedRow(doc)
	case ref.Group() == "apiextensions.crossplane.io" && strings.HasPrefix(ref.Kind, "Composition"):
		v.compositions = append(v.compositions, readComposition(doc))
	case strings.HasSuffix(ref.Kind, "ProviderConfig"):
		delete(doc.At("metadata"), "managedFields")
		v.configs = append(v.configs, doc)
	case isXR(doc):
		delete(doc.At("metadata"), "managedFields")
		v.xrs = append(v.xrs, doc)
	default:
		v.foreign++
	}
	return nil
}

// isXR also knows one that was refused before it composed anything, and tells it from its claim.
func isXR(doc object.Object) bool {
	spec := doc.At("spec")
	isClaim := spec["resourceRef"] != nil || spec["compositeDeletePolicy"] != nil
	isOurs := func(c object.Object) bool { return c.Text("type") == state.ConditionType }
	hasCondition := slices.ContainsFunc(doc.At("status").Objects("conditions"), isOurs)
	return spec["resourceRefs"] != nil || spec["crossplane"] != nil || !isClaim && (spec["compositionRef"] != nil || hasCondition)
}

// nameIfRendered makes up the name that older versions of crossplane render leave to the API server.
func nameIfRendered(doc object.Object) {
	meta := doc.At("metadata")
	if prefix := meta.Text("generateName"); prefix != "" && meta.Text("name") == "" {
		sum := sha256.Sum256([]byte(doc.Controller().Ref().String() + meta.At("annotations").Text(stored.AnnotationKey)))
		meta.Set("name", fmt.Sprintf("%s%x", prefix, sum[:6]))
	}
}

func (v *inventory) addManaged(mr *state.MR) error {
	id := fmt.Sprintf("%s %q", mr.Kind.GroupKind, strings.TrimPrefix(mr.Namespace+"/"+mr.Name, "/"))
	if before, seen := v.externalNames[id]; seen && before != mr.ExternalName {
		return fmt.Errorf("%s appears twice, with different external names: audit one cluster at a time", id)
	} else if !seen {
		v.externalNames[id] = mr.ExternalName
		v.managed = append(v.managed, mr)
	}
	return nil
}
