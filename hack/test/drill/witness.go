package main

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
)

// A witness sees every version of every MR, and notes each that has the wrong name.
type witness struct {
	mu        sync.Mutex
	expected  map[string]string
	latest    map[string]string
	forbidden map[string]bool
	wrong     []string
}

func newWitness() *witness {
	return &witness{expected: map[string]string{}, latest: map[string]string{}, forbidden: map[string]bool{}}
}

// slotOf names an MR's place in the drill, which outlasts the MR.
func slotOf(mr *object) string { return appOf(mr) + "/" + mr.GetNamespace() + "/" + partOf(mr) }

// appOf and partOf fall back on what Crossplane sets, for the MRs that the function adds.
func appOf(mr *object) string {
	labels := mr.GetLabels()
	return cmp.Or(labels[labelApp], labels["crossplane.io/claim-name"], labels["crossplane.io/composite"])
}

func partOf(mr *object) string {
	return cmp.Or(mr.GetLabels()[labelPart], mr.GetAnnotations()["crossplane.io/composition-resource-name"])
}

func (w *witness) see(mr *object) {
	w.mu.Lock()
	defer w.mu.Unlock()
	slot, name := slotOf(mr), meta.GetExternalName(mr)
	w.latest[slot] = name
	// Where the MR's name is the id, the provider copies it before it first calls AWS.
	isYetToBeCopied := name == "" && asManaged(mr).kind().idPrefix == "" && mr.GetName() == w.expected[slot]
	if want := w.expected[slot]; want != "" && name != want && !isYetToBeCopied {
		w.wrong = append(w.wrong, fmt.Sprintf("%s showed %q in place of %q", slot, name, want))
	}
	if w.forbidden[name] && !meta.WasDeleted(mr) {
		w.wrong = append(w.wrong, fmt.Sprintf("%s showed the forbidden %q", slot, name))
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

// forbid keeps the name from every MR that is not terminating.
func (w *witness) forbid(name string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.forbidden[name] = true
}

// report returns what was wrong since the last report.
func (w *witness) report() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	wrong := w.wrong
	w.wrong, w.expected, w.forbidden = nil, map[string]string{}, map[string]bool{}
	if len(wrong) > 0 {
		return fmt.Errorf("%s (%d such versions)", wrong[0], len(wrong))
	}
	return nil
}
