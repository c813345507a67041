package tag

import (
	"maps"
	"slices"

	"function-aws-importer/function/match"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// Pace returns the planned tags that may be written in this reconcile. Route 53 adds or removes
// only so many in one call, and the provider doesn't split its calls, so the rest follow later.
func Pace(decisions []match.Decision, planned []stored.Tags) []stored.Tags {
	now := slices.Clone(planned)
	for i := range decisions {
		if d := &decisions[i]; d.Kind.NewTagLimit < d.Kind.TagLimit && d.TakesTags() {
			now[i] = paced(d, &planned[i])
		}
	}
	return now
}

func paced(d *match.Decision, planned *stored.Tags) stored.Tags {
	onAWS, isCertain := ownTagsOnAWS(d)
	room := d.Kind.NewTagLimit - othersNewTags(d)
	now := map[string]string{}
	var changed []string
	wanted := maps.Collect(planned.All())
	for _, key := range planned.Keys() {
		if onAWS[key] != wanted[key] {
			changed = append(changed, key)
			continue
		}
		now[key] = wanted[key]
		if !isCertain {
			room--
		}
	}
	// Once the new external name is written, nothing else would say what it replaces.
	if i := slices.Index(changed, stored.TagReplaces); i > 0 {
		changed[0], changed[i] = changed[i], changed[0]
	}
	for i, key := range changed {
		if i < room {
			now[key] = wanted[key]
		} else if old, has := onAWS[key]; has {
			now[key] = old
		}
	}
	// Records go last, since without an owner they do nothing.
	had := stored.Read(maps.All(onAWS))
	unwanted := slices.DeleteFunc(had.Keys(), func(key string) bool { return wanted[key] != "" })
	for _, key := range unwanted[min(len(unwanted), d.Kind.NewTagLimit):] {
		now[key] = onAWS[key]
	}
	return stored.Read(maps.All(now))
}

// ownTagsOnAWS falls back on the spec until the provider has reported: those tags may be on AWS, or on their way.
func ownTagsOnAWS(d *match.Decision) (tags map[string]string, isCertain bool) {
	switch {
	case d.Found != nil:
		return maps.Collect(d.Found.Tags.All()), true
	case d.Observed.ARN != "" || len(d.Observed.SyncedTags) > 0:
		synced := stored.Read(d.Observed.SyncedTags.Texts())
		return maps.Collect(synced.All()), true
	}
	return maps.Collect(d.ObservedTags.All()), false
}

// othersNewTags counts the user's and the provider's tags that AWS doesn't have yet.
func othersNewTags(d *match.Decision) int {
	synced, isNew := d.Observed.SyncedTags, map[string]bool{}
	for _, key := range stored.ProviderKeys {
		isNew[key] = synced[key] == nil
	}
	// Later sources win.
	for _, source := range []object.Object{d.Desired.InitTags, d.Observed.Tags, d.Desired.Tags} {
		for key, value := range source.Texts() {
			isNew[key] = synced[key] == nil || synced.Text(key) != value
		}
	}
	count := 0
	for key := range isNew {
		if isNew[key] && !stored.IsOwn(key) {
			count++
		}
	}
	return count
}
