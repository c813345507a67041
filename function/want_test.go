package function

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/state/object"
)

// A want is a scenario's want.yaml: what must hold whatever its golden files are updated to.
type want struct {
	// Imports are external names by key. An empty one must not be imported.
	Imports map[string]string `json:"imports"`
	// Refused are words of the fatal result. Without the field there is none.
	Refused []string `json:"refused"`
	// Warns are words of the warnings. An empty list allows none.
	Warns       []string `json:"warns"`
	Recoverable *bool    `json:"recoverable"`
	Reason      string   `json:"reason"`
	// MostNewTags is how many of a resource's desired tags may be missing from its status.atProvider.
	MostNewTags map[string]int `json:"mostNewTags"`
	// Has and Lacks are text in the desired state.
	Has   []string `json:"has"`
	Lacks []string `json:"lacks"`
}

func checkWant(t *testing.T, dir string, req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, "want.yaml"))
	if os.IsNotExist(err) {
		return
	}
	var w want
	if err := yaml.UnmarshalStrict(data, &w); err != nil {
		t.Fatal(err)
	}
	w.checkResults(t, rsp)
	w.checkDesired(t, req, rsp)
}

func (w want) checkResults(t *testing.T, rsp *fnv1.RunFunctionResponse) {
	t.Helper()
	fatal, warnings := fatalMessage(rsp), messageOf(rsp, fnv1.Severity_SEVERITY_WARNING)
	if (fatal != "") != (w.Refused != nil) || !containsAll(fatal, w.Refused) {
		t.Errorf("got the fatal result %q, want %q", fatal, w.Refused)
	}
	if w.Warns != nil && (len(w.Warns) > 0) != (warnings != "") || !containsAll(warnings, w.Warns) {
		t.Errorf("got the warnings %q, want %q", warnings, w.Warns)
	}
	c := rsp.GetConditions()[0]
	if w.Recoverable != nil && *w.Recoverable != isRecoverable(rsp) || w.Reason != "" && w.Reason != c.GetReason() {
		t.Errorf("got the condition %s: %s", c.GetReason(), c.GetMessage())
	}
}

func (w want) checkDesired(t *testing.T, req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse) {
	t.Helper()
	desired := desiredOf(rsp)
	for key, name := range w.Imports {
		if got := desired[key].externalName(); got != name {
			t.Errorf("%q has the external name %q, want %q", key, got, name)
		}
	}
	for key, most := range w.MostNewTags {
		synced := object.Of(req.GetObserved().GetResources()[key].GetResource()).At("status", "atProvider", "tags")
		added := 0
		for tag, value := range desired[key].Spec.ForProvider.Tags {
			if synced.Text(tag) != value {
				added++
			}
		}
		if added > most {
			t.Errorf("%q gets %d new tags, want at most %d", key, added, most)
		}
	}
	text := string(responseYAML(t, &fnv1.RunFunctionResponse{Desired: rsp.GetDesired()}))
	if !containsAll(text, w.Has) {
		t.Errorf("the desired state lacks one of %q", w.Has)
	}
	for _, word := range w.Lacks {
		if strings.Contains(text, word) {
			t.Errorf("the desired state has %q", word)
		}
	}
}

func containsAll(text string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
