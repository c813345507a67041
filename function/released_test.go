package function

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestReleasedTagsAreStillFound reads tags as each released format wrote them.
// No command rewrites these fixtures: if this fails, change the code.
func TestReleasedTagsAreStillFound(t *testing.T) {
	requests, _ := filepath.Glob(filepath.Join(testdata, "released-tags", "*", "*", "request.yaml"))
	if len(requests) == 0 {
		t.Fatal("no fixtures")
	}
	for _, request := range requests {
		dir := filepath.Dir(request)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			req := loadRequest(t, dir)
			rsp := run(newUnlimitedFunction(loadAWS(t, filepath.Dir(dir))), req, loadCluster(t, dir)...)
			want, got := map[string]string{}, map[string]string{}
			for key, m := range desiredOf(rsp) {
				want[key], got[key] = m.Metadata.Labels["want"], m.externalName()
				if name := m.Metadata.Labels["wantName"]; name != "" {
					want[key], got[key] = name, m.Metadata.Name
				}
				if req.GetDesired().GetResources()[key] == nil {
					want[key] = m.Metadata.Name // The function added it as a carrier, and its name is its id.
				}
			}
			if diff := cmp.Diff(want, got); diff != "" || fatalMessage(rsp) != "" {
				t.Errorf("%s (-want +got):\n%s", fatalMessage(rsp), diff)
			}
		})
	}
}
