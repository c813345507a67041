package tag

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Parameters returns, by key, the SSM Parameters to compose under carrier: SSMParameter: those
// that exist, and enough new ones for the records that have no reachable carrier with room.
func Parameters(s *state.State) map[string]object.Object {
	if s.Input.Carrier != v1beta1.SSMParameter {
		return nil
	}
	parameters, outlived := map[string]object.Object{}, placesOfKeptResources(s)
	for _, r := range s.Leaving {
		if r.IsAddedCarrier() {
			// What it records may belong to a stage that is not desired just now.
			at := s.LocationOf(r)
			parameters[r.Key] = parameter(s, r, at, r.Name, r.OutlivesItsMR() || outlived[at])
		}
	}
	room := catalog.Named("parameter.ssm").TagLimit - len(stored.ProviderKeys) - stored.MaxIdentityTags - len(s.Filters)
	if !s.XR.OwnerLasts || s.Blocked != nil || room <= 0 {
		return parameters
	}
	withExisting := s.With(parameters)
	for at, stranded := range strandedRecords(withExisting) {
		for n, needed := 1, len(stranded); needed > 0; n++ {
			key := fmt.Sprintf("%s%s-%d", state.CarrierKeyPrefix, hashOf(at.ProviderConfig.String(), at.Region)[:8], n)
			if !slices.ContainsFunc(withExisting.Resources, func(r *state.Resource) bool { return r.Key == key }) {
				// SSM refuses a name that starts with aws or ssm.
				name := "crossplane-records-" + hashOf(s.Input.Scope, s.XR.Owner, key)
				parameters[key], needed = parameter(s, stranded[0], at, name, outlived[at]), needed-room
			}
		}
	}
	return parameters
}

// everyClustersKind tells a missing kind from an engine that knows no kinds at all, such as 'crossplane render'.
var everyClustersKind = state.Requirement{Ref: object.Ref{APIVersion: "coordination.k8s.io/v1", Kind: "Lease"}, IsSchema: true}

// DropUninstalled takes out the new Parameters whose kind the cluster lacks, and returns the schemas that show it.
// Crossplane notes a resource in the XR before it applies it. If the kind is missing, it can never observe the XR again.
func DropUninstalled(s *state.State, parameters map[string]object.Object) (required []state.Requirement, isAnyDropped bool) {
	for key, manifest := range parameters {
		exists := slices.ContainsFunc(s.Leaving, func(r *state.Resource) bool { return r.Key == key })
		if exists || !s.CanAskForSchemas {
			continue
		}
		schema := state.Requirement{
			Ref:      object.Ref{APIVersion: manifest.Text("apiVersion"), Kind: manifest.Text("kind")},
			IsSchema: true,
		}
		required = append(required, schema, everyClustersKind)
		// Until it has answered, Crossplane drops the response anyway, and the lookups for the Parameter can begin.
		found, answered := s.Objects.Sent(schema)
		known, _ := s.Objects.Sent(everyClustersKind)
		if answered && len(found) == 0 && len(known) > 0 {
			delete(parameters, key)
			isAnyDropped = true
		}
	}
	return required, isAnyDropped
}

// strandedRecords plans as if every resource had its external name, so that a carrier is there from the first reconcile.
func strandedRecords(s *state.State) map[state.Location][]*state.Resource {
	s = s.AsIfCreated(nil)
	carriers := map[string][]*state.Resource{}
	for i, tags := range PlanForKnown(s) {
		for key := range tags.Records {
			carriers[key] = append(carriers[key], s.Resources[i])
		}
	}
	stranded := map[state.Location][]*state.Resource{}
	for _, r := range s.Resources {
		at, needsOne := placeForParameter(s, r)
		if !needsOne || stored.EncodeRecord(r.ObservedExternalName) == "" {
			continue
		}
		if !slices.ContainsFunc(carriers[stored.RecordKey(r.ID)], s.Reach(r)) {
			stranded[at] = append(stranded[at], r)
		}
	}
	return stranded
}

// placeForParameter returns false for a resource that would come back without a record.
func placeForParameter(s *state.State, r *state.Resource) (state.Location, bool) {
	if !r.NeedsRecord() || r.Pinned || r.NamesItself() || r.IsHarmlessToRepeat() || !r.Kind.Global && r.Region() == "" {
		return state.Location{}, false
	}
	at := s.RecordLocations(r)[0]
	if at.ByDefault {
		// The function's own region may be another after the loss. The global home is searched from anywhere.
		at.Region = catalog.GlobalHome(at.Region)
	}
	return at.Location, true
}

// placesOfKeptResources are where a Parameter must outlive its MR, because a resource that it may record does.
func placesOfKeptResources(s *state.State) map[state.Location]bool {
	places := map[state.Location]bool{}
	for _, r := range s.Resources {
		if place, ok := placeForParameter(s, r); ok && r.OutlivesItsMR() {
			places[place] = true
		}
	}
	return places
}

// parameter takes its API scope and namespace from a sibling.
func parameter(s *state.State, sibling *state.Resource, at state.Location, name string, isKept bool) object.Object {
	p := object.Object{}
	p.Set("apiVersion", "ssm.aws.upbound.io/v1beta1")
	p.Set("kind", "Parameter")
	p.Ensure("metadata").Set("name", name)
	spec, forProvider := p.Ensure("spec"), p.Ensure("spec", "forProvider")
	spec.Ensure("providerConfigRef").Set("name", at.ProviderConfig.Name)
	forProvider.Set("region", at.Region)
	forProvider.Set("type", "String")
	forProvider.Set("insecureValue", "See the tags.")
	forProvider.Set("description", "Its tags let function-aws-importer find resources again. Do not delete it.")
	for _, f := range s.Filters {
		forProvider.Ensure("tags").Set(f.Key, f.Values[0])
	}
	if sibling.Kind.Namespaced {
		p.Set("apiVersion", "ssm.aws.m.upbound.io/v1beta1")
		p.Ensure("metadata").Set("namespace", sibling.Namespace)
		spec.Ensure("providerConfigRef").Set("kind", at.ProviderConfig.Kind)
	}
	if isKept && sibling.Kind.Namespaced {
		spec.SetStrings("managementPolicies", "Observe", "Create", "Update", "LateInitialize")
	} else if isKept {
		spec.Set("deletionPolicy", "Orphan")
	}
	return p
}

func hashOf(texts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return fmt.Sprintf("%x", sum[:10])
}
