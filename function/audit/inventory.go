package audit

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"function-aws-importer/function/cluster"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/hold"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

const whatToGive = "give what kubectl get prints with -o yaml or -o json, or give no file and no pipe, so that the audit reads the cluster"

var errNoMRs = errors.New("the input has no managed resource of provider-upjet-aws: " + whatToGive)

// An inventory is the input, sorted.
type inventory struct {
	managed []*state.MR
	// unsupported are the community provider's MRs, by their Ref.
	unsupported  map[string]rebuild.Row
	xrs, configs []object.Object
	compositions []composition
	// installed is zero if files were read.
	installed cluster.Installed
	// foreign counts what the function doesn't handle.
	foreign int
	// changes are what the import of a held MR would change, by its Ref.
	changes map[string][]problem.Change

	// mayBeXRs are objects of unknown kinds, by their Ref.
	mayBeXRs map[string]object.Object
	// seen has each MR by its Ref, since files may overlap.
	seen  map[string]*state.MR
	texts object.Texts
}

func newInventory() *inventory {
	return &inventory{
		unsupported: map[string]rebuild.Row{},
		changes:     map[string][]problem.Change{},
		mayBeXRs:    map[string]object.Object{},
		seen:        map[string]*state.MR{},
		texts:       object.Texts{},
	}
}

func (v *inventory) readCluster(ctx context.Context, c *cluster.Cluster, given defaults.Defaults) error {
	kinds, err := c.Discover(ctx)
	if err != nil {
		return err
	}
	if v.installed, err = c.Installed(ctx, kinds, given); err != nil {
		return err
	}
	// The XRs come first, so that each MR to which one refers is there to be listed.
	if err := c.List(ctx, kinds.XRs, v.addXR); err != nil {
		return err
	}
	err = c.List(ctx, slices.Concat(kinds.MRs, kinds.Compositions, kinds.ProviderConfigs), v.add)
	// Kinds are listed side by side, and a report should not depend on which answered first.
	slices.SortFunc(v.managed, func(a, b *state.MR) int {
		return cmp.Or(
			cmp.Compare(a.Kind.GroupKind, b.Kind.GroupKind),
			cmp.Compare(a.Namespace, b.Namespace),
			cmp.Compare(a.Name, b.Name),
		)
	})
	return err
}

func (v *inventory) readFiles(paths []string, stdin io.Reader) error {
	err := manifests.EachFile(paths, stdin, func(name string, file io.Reader) error {
		// A kubectl that fails leaves an empty file, which other files must not hide.
		content := bufio.NewReader(file)
		if _, err := content.Peek(1); errors.Is(err, io.EOF) {
			return fmt.Errorf("%s is empty: %s. In a script, </dev/null takes a pipe away", name, whatToGive)
		}
		return explainFile(name, manifests.Read(content, v.add))
	})
	if err != nil {
		return err
	}
	for _, mr := range v.managed {
		v.takeAsXR(mr.Controller, mr.Namespace)
	}
	if len(v.managed) == 0 && len(v.unsupported) == 0 && len(v.xrs) == 0 {
		return errNoMRs
	}
	return nil
}

func explainFile(name string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, manifests.ErrTooLarge), errors.Is(err, manifests.ErrAliases):
		return fmt.Errorf(
			"cannot read %s: %w. Give no file, so that the audit reads the cluster, or give JSON, whose Lists may have any length",
			name,
			err,
		)
	case errors.Is(err, manifests.ErrNotAnObject), errors.Is(err, manifests.ErrOnePage), errors.Is(err, manifests.ErrCutShort):
		return fmt.Errorf("cannot read %s: %w: %s", name, err, whatToGive)
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

func (v *inventory) add(doc object.Object) error {
	ref, spec := doc.Ref(), doc.At("spec")
	nameIfRendered(doc)
	switch mr, isMR := state.ReadMR(doc); {
	case ref.APIVersion == "" || ref.Kind == "":
		return errors.New("an object has no apiVersion or kind: " + whatToGive)
	case isMR && (mr.Name == "" || spec == nil):
		return fmt.Errorf("a %s has no metadata.name or no spec: the input may be cut off", mr.Kind.Name)
	case isMR:
		return v.addManaged(&mr, doc)
	case state.IsCommunityMR(ref):
		v.unsupported[ref.String()] = rebuild.UnsupportedRow(doc)
	case ref.Group() == "apiextensions.crossplane.io" && strings.HasPrefix(ref.Kind, "Composition"):
		v.compositions = append(v.compositions, readComposition(doc, v.installed.Names))
	case strings.HasSuffix(ref.Kind, "ProviderConfig"):
		delete(doc.At("metadata"), "managedFields")
		v.configs = append(v.configs, doc)
	case isXR(doc):
		return v.addXR(doc)
	default:
		if v.foreign++; strings.Contains(ref.Group(), ".") && spec["forProvider"] == nil {
			v.mayBeXRs[ref.String()] = doc
		}
	}
	return nil
}

func (v *inventory) addXR(xr object.Object) error {
	delete(xr.At("metadata"), "managedFields")
	v.xrs = append(v.xrs, xr)
	return nil
}

// takeAsXR is for what controls an MR or an XR. What crossplane render prints of an XR has nothing else to show that it is one.
func (v *inventory) takeAsXR(controller object.Ref, namespace string) {
	for _, controller.Namespace = range []string{namespace, ""} {
		if xr := v.mayBeXRs[controller.String()]; xr != nil {
			delete(v.mayBeXRs, controller.String())
			v.xrs, v.foreign = append(v.xrs, xr), v.foreign-1
			v.takeAsXR(xr.Controller().Ref(), controller.Namespace)
			return
		}
	}
}

// isXR also knows one that was refused before it composed anything, and tells it from its claim.
func isXR(doc object.Object) bool {
	spec := doc.At("spec")
	isClaim := spec["resourceRef"] != nil || spec["compositeDeletePolicy"] != nil
	hasCondition := doc.Condition(state.ConditionType) != nil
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

func (v *inventory) addManaged(mr *state.MR, doc object.Object) error {
	ref := mr.Ref().String()
	if before := v.seen[ref]; before != nil && before.ExternalName != mr.ExternalName {
		return fmt.Errorf("%s appears twice, with different external names: audit one cluster at a time", problem.Quote(ref))
	} else if before != nil {
		return nil
	}
	mr.ReadAuditFacts(doc)
	mr.ShareTexts(v.texts)
	if mr.Hold != nil && mr.Hold.Awaits == string(hold.Differs) {
		v.changes[ref] = hold.ChangesIn(mr.Kind, doc)
	}
	v.seen[ref], v.managed = mr, append(v.managed, mr)
	return nil
}

// scopesInTags are those in the MRs' specs, sorted.
func (v *inventory) scopesInTags() []string {
	scopes := map[string]bool{}
	for _, mr := range v.managed {
		scopes[mr.Tags.Text(stored.TagScope)] = true
	}
	delete(scopes, "")
	return slices.Sorted(maps.Keys(scopes))
}

// countUnreadyXRs counts those to which a Composition may yet add a stage.
func (v *inventory) countUnreadyXRs() (n int) {
	for _, xr := range v.xrs {
		if xr.Condition("Ready").Text("status") == "False" {
			n++
		}
	}
	return n
}
