package rehearsal

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cespare/xxhash/v2"

	"function-aws-importer/function/state"
	"function-aws-importer/function/state/stored"
)

// hashOf changes with whatever a rebuild's lookups depend on, and is the same in every process.
func hashOf(now *state.State, planned []stored.Tags) string {
	input, xr := *now.Input, &now.XR
	input.OnNotFound, input.OnImport = "", "" // A rehearsal is always made under Fail, and holds nothing.
	settings, _ := json.Marshal(input)        // An Input always encodes.
	// The parts are added up, so their order doesn't matter.
	sum := hashOfTexts(
		string(settings),
		now.OwnRegion,
		fmt.Sprint(now.Filters, xr.Owners(), xr.Ignored, xr.Regions, xr.Overrides.Import),
	)
	for i, r := range now.Resources {
		sum += hashOfTexts(r.Key, r.Name, r.ObservedExternalName, r.Region(), r.ProviderConfig().Name, r.Desired.Adopt)
		for key, value := range planned[i].All() {
			sum += hashOfTexts(r.Key, key, value)
		}
	}
	return fmt.Sprintf("%016x", sum)[:12]
}

func hashOfTexts(texts ...string) uint64 { return xxhash.Sum64String(strings.Join(texts, "\x00")) }
