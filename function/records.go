package function

import (
	"maps"
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
)

// carriedRecords returns the records that the resource holds for this XR.
func (j *job) carriedRecords(d *decision) map[string]string {
	var records map[string]string
	if j.xr.owns(&d.observedTags) {
		records = d.observedTags.records
	}
	if d.awsTags != nil && j.xr.owns(d.awsTags) && len(d.awsTags.records) > 0 {
		found := maps.Clone(d.awsTags.records)
		maps.Copy(found, records)
		return found
	}
	return records
}

// resolveRecords decides for the resources that tags can't find.
func resolveRecords(j *job, decisions []decision) {
	var book *recordBook
	for i := range decisions {
		d := &decisions[i]
		if d.outcome != outcomeNew || !d.needsRecord() || d.namesItself() {
			continue
		}
		if book == nil {
			book = readRecords(j, decisions)
		}
		book.decide(j, d)
	}
}

// A recordBook is every record that the XR's resources carry: the values for each key.
type recordBook struct {
	// frozen are on resources that take no tag updates, and so may be stale.
	current, frozen map[string][]string
	// unread means that some carrier's records could not be read.
	unread *problem
	// warning is for a carrier with no region yet. A refusal could block the sibling that supplies it.
	warning *problem
	taken   *takers
}

func readRecords(j *job, decisions []decision) *recordBook {
	b := &recordBook{current: map[string][]string{}, frozen: map[string][]string{}, taken: newTakers(j, nil)}
	if j.lacksOwnerPath() {
		b.unread = j.blocked
	}
	for i := range decisions {
		d := &decisions[i]
		if d.isFatal() && b.unread == nil && j.xr.owner != "" {
			b.unread = carrierRefused(d.problem)
		}
		if d.outcome == outcomeWaiting && !d.exists() {
			b.warning = carrierWaiting
		}
		into := b.frozen
		if d.canCarry() {
			into = b.current
		}
		for key, value := range j.carriedRecords(d) {
			into[key] = append(into[key], value)
		}
	}
	return b
}

func (b *recordBook) names(j *job, d *decision) []string {
	key := recordKey(d.id)
	values := b.current[key]
	if len(values) == 0 {
		values = b.frozen[key]
	}
	var names []string
	for _, value := range values {
		name := j.real(d.kind, decodeRecord(value))
		if _, held := b.taken.holder(d.resource, name); name != "" && !held && !j.xr.ignores(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (b *recordBook) decide(j *job, d *decision) {
	switch names := b.names(j, d); {
	case len(names) == 1:
		d.outcome, d.externalName, d.route = outcomeImported, names[0], byRecord
	case len(names) > 1:
		d.refuse(severalRecords(names))
	case b.unread != nil:
		d.refuse(b.unread)
	case j.in.OnNotFound == v1beta1.Fail && !d.exists() && (d.kind.Strategy == catalog.AssignedByAWS || d.generated):
		d.refuse(noRecord)
	default:
		d.problem = b.warning
	}
}
