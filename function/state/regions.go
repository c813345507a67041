package state

import (
	"cmp"
	"regexp"
	"slices"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/state/object"
)

const maxRegionsFromSpec = 5

// knownRegion is stricter than aws.IsRegion, which a name such as web-app-1 would pass.
var knownRegion = regexp.MustCompile(
	`^(af|ap|ca|cn|eu|eusc|il|me|mx|sa|us)(-[a-z]{2,4})?-(central|east|west|(north|south)(east|west)?)-\d$`)

func regionsIn(spec object.Object) []string {
	var regions []string
	for text := range spec.TextsBelow("resourceRefs") {
		if knownRegion.MatchString(text) {
			regions = append(regions, text)
		}
	}
	slices.Sort(regions)
	regions = slices.Compact(regions)
	return regions[:min(len(regions), maxRegionsFromSpec)]
}

// A RecordLocation is where a resource's record is sought if no desired sibling has it.
type RecordLocation struct {
	Location
	// ByDefault means that neither the resource nor a setting names the region.
	ByDefault bool
}

// RecordLocations returns them, the resource's own region first.
func (s *State) RecordLocations(r *Resource) []RecordLocation {
	var locations []RecordLocation
	add := func(region string, byDefault bool) {
		if region != "" && !slices.ContainsFunc(locations, func(l RecordLocation) bool { return l.Region == region }) {
			locations = append(locations, RecordLocation{Location{r.ProviderConfig(), region}, byDefault})
		}
	}
	if !r.Kind.Global {
		add(r.Region(), false)
	}
	for _, region := range s.Input.Regions {
		add(region, false)
	}
	if len(s.Input.Regions) > 0 {
		return locations
	}
	inPartition := s.OwnRegion
	if aws.IsRegion(r.Region()) {
		inPartition = r.Region()
	}
	add(s.OwnRegion, true)
	add(catalog.GlobalHome(cmp.Or(inPartition, cmp.Or(s.XR.Regions...))), true)
	for _, region := range s.XR.Regions {
		add(region, true)
	}
	return locations
}

// Reach returns a test of whether a rebuild would find the resource's record on a carrier that is not desired yet.
func (s *State) Reach(recorded *Resource) func(carrier *Resource) bool {
	locations := s.RecordLocations(recorded)
	return func(carrier *Resource) bool {
		at := s.LocationOf(carrier)
		return slices.ContainsFunc(locations, func(l RecordLocation) bool { return l.Location == at })
	}
}
