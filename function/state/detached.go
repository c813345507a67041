package state

import "function-aws-importer/function/state/object"

// What a rehearsal holds, with the answers that it gets. The figures are generous guesses.
const (
	bytesPerResource = 8 << 10
	bytesPerTag      = 512
)

// Detached returns all of the state that a rebuild reads, for work that outlasts the request.
// It has no manifest but those of the ProviderConfigs, since the others may take megabytes.
func (s *State) Detached() *State {
	detached, configs := *s, keptObjects{}
	detached.Leaving, detached.Objects = nil, configs
	detached.XR.Annotations, detached.XR.Composed = nil, nil
	detached.Resources = make([]*Resource, len(s.Resources))
	for i, r := range s.Resources {
		lean := *r
		lean.Manifests = Manifests{}
		detached.Resources[i] = &lean
		ref := r.ProviderConfig()
		if _, isKept := configs[ref]; !isKept {
			configs[ref] = specOfProviderConfig(s.Objects, ref)
		}
	}
	return &detached
}

// DetachedSize is about how many bytes the detached state takes while it is rehearsed.
func (s *State) DetachedSize() (bytes int64) {
	for _, r := range s.Resources {
		bytes += bytesPerResource + bytesPerTag*int64(len(r.Desired.Tags)+len(r.Observed.Tags)+len(r.Observed.SyncedTags))
	}
	return bytes
}

func specOfProviderConfig(objects ObjectSource, ref object.Ref) object.Object {
	config := objects.Composed(ref)
	if config == nil {
		config, _ = SentObject(objects, ref)
	}
	if config == nil {
		return nil
	}
	return object.Object{"spec": config["spec"]}
}

// keptObjects is an ObjectSource that has only what was put into it.
type keptObjects map[object.Ref]object.Object

func (k keptObjects) Composed(ref object.Ref) object.Object { return k[ref] }

func (keptObjects) Sent(Requirement) ([]object.Object, bool) { return nil, true }
