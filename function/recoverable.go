package function

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/input/v1beta1"
)

// An assessment says whether every resource would come back after a rebuild.
type assessment struct{ reason, message string }

// An assessor works from observed state alone, and errs on the side of false.
type assessor struct {
	*job
	decisions []decision
	planned   []ownTags
	// holders maps a record's key to the indexes of its carriers.
	holders map[string][]int
	// recorded counts the resources that need a record, by what they stand for.
	recorded map[holding]int
	// lookupRisk would stop every lookup.
	lookupRisk *risk
	accounts   *accounts
}

func assess(j *job, decisions []decision, planned []ownTags) assessment {
	a := assessor{job: j, decisions: decisions, planned: planned, holders: map[string][]int{}, recorded: map[holding]int{}, lookupRisk: j.riskOfLookups(), accounts: newAccounts(j)}
	for i := range planned {
		if d := &decisions[i]; d.needsRecord() {
			a.recorded[holdingOf(d.resource, d.observedName)]++
		}
		for key := range planned[i].records {
			a.holders[key] = append(a.holders[key], i)
		}
	}
	var atRisk findings
	rank := len(reasons) - 1
	for i := range decisions {
		if r := a.riskOf(i); r != nil {
			atRisk.add(decisions[i].key, &r.problem)
			rank = min(rank, slices.Index(reasons, r.reason))
		}
	}
	if atRisk.count == 0 {
		return assessment{reasonRecoverable, "Every AWS resource of this XR would come back after a rebuild."}
	}
	return assessment{reasons[rank], fmt.Sprintf("%s may not come back after a rebuild. %s", countResources(atRisk.count), &atRisk)}
}

func (j *job) riskOfLookups() *risk {
	for i, f := range j.in.TagFilters {
		if f.ValuePath != "" && (isStatusPath(f.ValuePath) || j.xr.isVolatile(j.filters[i].Values[0])) {
			return riskUnstableFilter(f.Key)
		}
	}
	switch {
	case j.lacksOwnerPath():
		return &risk{reasonNoOwner, *j.blocked}
	case j.blocked != nil:
		return &risk{reasonFilterMismatch, *j.blocked}
	case isStatusPath(j.in.OwnerPath):
		return riskNoOwner
	}
	return nil
}

func (a *assessor) riskOf(i int) *risk {
	d := &a.decisions[i]
	isLookedUp := d.kind.Findable && !d.skip && (!d.pinned || a.mayHoldLostTags(d.resource))
	if !d.exists() || d.observedName == "" && (isLookedUp || d.kind.Strategy != catalog.FromSpec) {
		return riskCreating
	}
	if isLookedUp {
		if r := cmp.Or(a.lookupRisk, a.riskOfAccount(d)); r != nil {
			return r
		}
	}
	switch {
	case d.pinned && a.xr.isVolatile(d.desiredName):
		return riskVolatileName
	case d.pinned, d.kind.Strategy == catalog.FromSpec && !isLookedUp:
		return nil
	case !d.kind.Known:
		return riskUnknownKind
	case a.wouldBeRenamed(d, isLookedUp):
		return riskRenamed
	case d.namesItself() && !isLookedUp:
		return nil
	case d.skip:
		return riskSkipped
	case a.xr.ignores(d.observedName, d.arn()):
		return riskIgnored
	case isLookedUp:
		return a.riskOfFinding(i)
	}
	return a.riskOfRecord(d)
}

func (a *assessor) riskOfAccount(d *decision) *risk {
	if _, _, p := a.accounts.fromRequest(d.resource); p != nil {
		return &risk{reasonNoAccount, *p}
	}
	return nil
}

// wouldBeRenamed reports whether a rebuild would let the provider default to another id.
func (a *assessor) wouldBeRenamed(d *decision, isLookedUp bool) bool {
	want := d.desired.at("metadata").text("name")
	// Some functions copy the observed name into the desired state, so only another name is surely the Composition's.
	fixed := !d.generated || want != "" && want != d.name && !a.xr.isVolatile(want)
	foundByName := isLookedUp && want == d.name && d.syncedTags().text(tagName) == want
	return d.kind.Strategy == catalog.FromMetadataName && fixed && want != d.observedName && !foundByName
}

// riskOfFinding follows a rebuild's lookup through the tags that the provider last saw on AWS.
func (a *assessor) riskOfFinding(i int) *risk {
	d, planned := &a.decisions[i], &a.planned[i]
	synced := d.syncedTags()
	keepsName := !d.generated && d.name == d.desired.at("metadata").text("name")
	// The provider may run with --skip-default-tags; the owner still finds the resource then.
	hasProviderTags := synced.text(tagName) == d.name && synced.text(tagKind) == d.kind.GroupKind
	needsOwner := !keepsName || !hasProviderTags && synced.text(tagResource) == d.id

	switch {
	case needsOwner && a.xr.isVolatile(d.key):
		return riskVolatileKey
	case needsOwner && !a.xr.ownerLasts:
		return riskNoOwner
	case needsOwner && a.in.Scope == "" && a.in.OnUnscoped != v1beta1.Import:
		return riskNoScope
	}
	if r := a.riskOfName(d, planned); r != nil {
		return r
	}
	if planned.scope != a.in.Scope || planned.namespace != d.namespace || needsOwner && (planned.owner != a.xr.owner || planned.resource != d.id) {
		return riskOfMissingTags(d)
	}
	for k, value := range planned.values() {
		if synced.text(ownTagKeys[k]) != *value {
			return riskNotSynced
		}
	}
	if kind := synced.text(tagKind); !needsOwner && !hasProviderTags || kind != "" && kind != d.kind.GroupKind {
		return riskNotSynced
	}
	for _, f := range a.filters {
		if synced.text(f.Key) != f.Values[0] {
			return riskFilterMismatch(f.Key)
		}
	}
	return nil
}

func (a *assessor) riskOfName(d *decision, planned *ownTags) *risk {
	arn := d.arn()
	switch {
	// The suffix settles nearly every case without a regular expression.
	case planned.externalName == d.observedName && !strings.HasSuffix(arn, d.observedName) && contradicts(d.kind, d.observedName, arn):
		return riskContradiction
	case planned.externalName == d.observedName:
		return nil
	case planned.externalName == "" && a.in.OnMissingTag == v1beta1.UseARN && d.kind.NameFromARN(arn) == d.observedName:
		return nil
	case !d.kind.AcceptsTagValue(d.observedName):
		return riskIllegalName
	}
	return riskOfMissingTags(d)
}

func riskOfMissingTags(d *decision) *risk {
	if d.kind.CreateOnlyTags {
		return riskCreateOnly
	}
	return riskNoRoom
}

func (a *assessor) riskOfRecord(d *decision) *risk {
	key := recordKey(d.id)
	switch {
	case !a.xr.ownerLasts:
		return riskNoOwner
	case a.xr.isVolatile(d.key):
		return riskVolatileKey
	case a.recorded[holdingOf(d.resource, d.observedName)] > 1:
		return riskSharedName
	case len(a.holders[key]) > 0:
	case encodeRecord(d.observedName) == "":
		return riskIllegalName
	case slices.ContainsFunc(a.decisions, func(sibling decision) bool { return sibling.canCarry() }):
		return riskCarriersFull
	default:
		return riskNoCarrier
	}
	var first *risk
	reachable := false
	for _, i := range a.holders[key] {
		// Every copy must be current, since a rebuild refuses records that disagree.
		if a.decisions[i].syncedTags().text(key) != a.planned[i].records[key] {
			return riskRecordNotSynced
		}
		r := a.riskOfCarrier(i, d)
		first, reachable = cmp.Or(first, r), reachable || r == nil
	}
	if reachable {
		return nil
	}
	return first
}

func (a *assessor) riskOfCarrier(i int, recorded *decision) *risk {
	carrier := &a.decisions[i]
	switch {
	case carrier.observedName == "":
		return riskRecordNotSynced
	case isLate(carrier.created(), recorded.created()):
		return riskLateCarrier
	case carrier.pinned && a.in.Scope == "":
		return riskNoScope // See mayHoldLostTags.
	case a.lookupRisk != nil:
		return a.lookupRisk
	}
	return a.riskOfFinding(i)
}
