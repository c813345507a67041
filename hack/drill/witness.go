package main

import (
	"fmt"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
)

const labelApp = "example.org/app"

// A witness sees every version of every MR, and notes each that has the wrong name.
type witness struct {
	mu       sync.Mutex
	expected map[string]string
	latest   map[string]string
	wrong    []string
}

func newWitness() *witness {
	return &witness{expected: map[string]string{}, latest: map[string]string{}}
}

// slotOf names an MR's place in the drill, which outlasts the MR.
func slotOf(mr *object) string {
	return mr.GetLabels()[labelApp] + "/" + mr.GetNamespace() + "/" + keyOf(mr)
}

func keyOf(mr *object) string { return mr.GetAnnotations()["crossplane.io/composition-resource-name"] }

func (w *witness) see(mr *object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	slot, name := slotOf(mr), meta.GetExternalName(mr)
	w.latest[slot] = name
	if want := w.expected[slot]; want != "" && name != want {
		w.wrong = append(w.wrong, fmt.Sprintf("%s showed %q in place of %q", slot, name, want))
	}
}

// expect holds the slot to the name from now on. It fails while the watch is behind.
func (w *witness) expect(slot, name string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.latest[slot] != name {
		return fmt.Errorf("the watch has not shown %s as %q", slot, name)
	}
	w.expected[slot] = name
	return nil
}

// insist holds the slot's next MR to the name; an empty one lets it have any.
func (w *witness) insist(slot, name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.expected[slot] = name
}

func (w *witness) release(slot string) { w.insist(slot, "") }

// report returns what was wrong since the last report.
func (w *witness) report() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	wrong := w.wrong
	w.wrong, w.expected = nil, map[string]string{}
	if len(wrong) > 0 {
		return fmt.Errorf("%s (%d such versions)", wrong[0], len(wrong))
	}
	return nil
}
