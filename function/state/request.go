package state

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// ContextKeyPinned is where a run of this step leaves the pinned names of the observed MRs, by key, for a later run in the same pipeline.
const ContextKeyPinned = "aws-importer.fn.wellhub.cloud/pinned"

// FromRequest reads what Crossplane sent. The request supplies the settings' Credentials.
func FromRequest(req *fnv1.RunFunctionRequest, settings Settings) *State {
	settings.Credentials = map[string]Secret{}
	for name, credential := range req.GetCredentials() {
		settings.Credentials[name] = credential.GetCredentialData().GetData()
	}
	xr, objects := object.Of(req.GetObserved().GetComposite().GetResource()), objectsOf(req)
	s := &State{Settings: settings, Objects: objects}
	s.CanAskForSecrets = len(req.GetMeta().GetCapabilities()) > 0 || xr.Ref().Namespace != "" ||
		xr.At("spec", "crossplane") != nil
	s.CanAskForSchemas = slices.Contains(req.GetMeta().GetCapabilities(), fnv1.Capability_CAPABILITY_REQUIRED_SCHEMAS)
	heldEarlier := object.Of(req.GetContext()).At(ContextKeyHeld)

	desired, observed := req.GetDesired().GetResources(), req.GetObserved().GetResources()
	leaving := map[string]object.Object{}
	for key, resource := range observed {
		if desired[key] == nil {
			leaving[key] = object.Of(resource.GetResource())
		}
	}
	mrs := make([]keyedMRs, 0, len(desired))
	for _, key := range slices.Sorted(maps.Keys(desired)) {
		want, have := object.Of(desired[key].GetResource()), object.Of(observed[key].GetResource())
		if mr, isMR := readKeyedMRs(key, want, have, heldEarlier); isMR {
			mrs = append(mrs, mr)
			continue
		}
		objects.addComposed(want, xr.Ref().Namespace)
		if IsCommunityMR(want.Ref()) {
			s.Unsupported = append(s.Unsupported, key)
		} else if child, isXR := readChild(key, want, have, xr, leaving); isXR {
			s.Children = append(s.Children, child)
		}
	}

	s.readXR(xr, s.ancestryOf(xr, mrs))
	stepRanBefore := sync.OnceValue(func() bool { return anyHasOwnTags(desired) })
	pinnedEarlier := object.Of(req.GetContext()).At(ContextKeyPinned)
	for _, mr := range mrs {
		r := s.newResource(mr.key, mr.want, mr.have)
		r.Pinned = r.DesiredExternalName != "" && !r.mayEchoItsExternalName() &&
			(pinnedEarlier.Text(mr.key) == r.DesiredExternalName || !s.mayBeFromEarlierRun(r, stepRanBefore))
		r.Manifests, r.WasHeldEarlier = mr.manifests, mr.wasHeldEarlier
		s.forgetCorrectedImport(r)
		s.Resources = append(s.Resources, r)
	}
	for key, manifest := range leaving {
		if have, isMR := ReadMR(manifest); isMR {
			have.Leaving = true
			r := s.newResource(key, MR{Kind: have.Kind, Policies: have.Policies}, have)
			r.ObservedSpec = manifest.At("spec", "forProvider")
			s.Leaving = append(s.Leaving, r)
		}
	}
	s.UnknownKeys = slices.DeleteFunc(s.XR.Overrides.Keys(), func(key string) bool {
		_, found := slices.BinarySearchFunc(mrs, key, func(mr keyedMRs, key string) int { return cmp.Compare(mr.key, key) })
		isChild := slices.ContainsFunc(s.Children, func(child Child) bool { return child.Key == key })
		return found || isChild && s.XR.Overrides.Import[key] == ""
	})
	s.complete()
	s.forgetNamesFromEarlierRun()
	s.noteCommunityMRs(req)
	s.noteChangedScope()
	return s
}

// keyedMRs are the desired and the observed MR under one key.
type keyedMRs struct {
	key            string
	want, have     MR
	manifests      Manifests
	wasHeldEarlier bool
}

func readKeyedMRs(key string, desired, observed, heldEarlier object.Object) (keyedMRs, bool) {
	want, isMR := ReadMR(desired)
	if !isMR {
		return keyedMRs{}, false
	}
	have, _ := ReadMR(observed)
	mr := keyedMRs{key: key, want: want, have: have, manifests: Manifests{
		DesiredSpec: desired.At("spec", "forProvider"), DesiredInit: desired.At("spec", "initProvider"),
		ObservedSpec: observed.At("spec", "forProvider"), Live: observed.At("status", "atProvider"),
	}}
	if have.Hold != nil {
		mr.manifests.Sync = readSync(observed)
	}
	mr.wasHeldEarlier = heldEarlier[key] != nil && heldEarlier.Text(key) == HoldText(desired)
	if !mr.wasHeldEarlier {
		mr.want.disregardHold(desired.At("metadata", "annotations"))
	}
	return mr, true
}

// With returns the state with further desired MRs, by key. One whose key is observed is no longer leaving.
func (s *State) With(manifests map[string]object.Object) *State {
	more := *s
	more.Resources = nil
	for _, r := range s.Resources {
		copied := *r
		more.Resources = append(more.Resources, &copied)
	}
	more.Leaving = slices.Clone(s.Leaving)
	for key, manifest := range manifests {
		want, _ := ReadMR(manifest)
		var have MR
		if i := slices.IndexFunc(more.Leaving, func(r *Resource) bool { return r.Key == key }); i >= 0 {
			have = more.Leaving[i].Observed
			more.Leaving = slices.Delete(more.Leaving, i, i+1)
		}
		more.Resources = append(more.Resources, more.newResource(key, want, have))
	}
	slices.SortFunc(more.Resources, byKey)
	more.markWhoseTagsMatter()
	return &more
}

// mayBeFromEarlierRun reports whether the desired external name may be one that this step wrote
// earlier in the pipeline, and not the Composition's. The step leaves a resourceVersion beside it, if it can.
func (s *State) mayBeFromEarlierRun(r *Resource, stepRanBefore func() bool) bool {
	if r.DesiredExternalName != r.ObservedExternalName {
		return false
	}
	if r.Desired.Hold != nil {
		return true
	}
	if s.SendsVersion && r.Observed.ResourceVersion != "" {
		return r.Desired.ResourceVersion != ""
	}
	return stepRanBefore()
}

// mayEchoItsExternalName reports whether the desired external name is one that no Composition could have known beforehand:
// the id that AWS assigned to this MR, or its generated name. The Composition copies it from the MR, and a rebuild would lack it.
func (r *Resource) mayEchoItsExternalName() bool {
	isAssigned := r.Kind.Strategy == catalog.AssignedByAWS && !r.Kind.AnnotatedByName && r.Observed.CreationSucceeded
	isGenerated := r.Observed.HasGeneratedName && r.ObservedExternalName == r.Name
	return r.DesiredExternalName == r.ObservedExternalName && (isAssigned || isGenerated)
}

// forgetNamesFromEarlierRun keeps a name that this step gave earlier in the pipeline from passing for the Composition's.
func (s *State) forgetNamesFromEarlierRun() {
	for _, r := range s.Resources {
		if r.Desired.HasGivenName && !r.Exists() && r.Name == s.GivenName(r) {
			r.Name, r.Desired.Name, r.Generated = "", "", true
		}
	}
}

func anyHasOwnTags(desired map[string]*fnv1.Resource) bool {
	for _, r := range desired {
		if object.Of(r.GetResource()).At("spec", "forProvider", "tags").Text(stored.TagResource) != "" {
			return true
		}
	}
	return false
}
