package function

import "maps"

// planTags returns the function's tags for each decision. It changes nothing.
func planTags(j *job, decisions []decision) []ownTags {
	tags := make([]ownTags, len(decisions))
	room := make([]int, len(decisions))
	for i := range decisions {
		d := &decisions[i]
		switch {
		case !d.takesTags():
		case d.kind.CreateOnlyTags && d.awsTags != nil:
			tags[i] = *d.awsTags
		case d.kind.CreateOnlyTags && (d.exists() || d.pinned || !d.kind.Findable):
			tags[i] = d.observedTags
		case d.skip:
		default:
			tags[i] = identityTags(j, d)
			room[i] = trim(&tags[i], roomForTags(d.resource))
		}
	}
	placeRecords(j, decisions, tags, room)
	return tags
}

func identityTags(j *job, d *decision) ownTags {
	t := ownTags{namespace: d.namespace, scope: j.in.Scope, owner: j.xr.owner, resource: d.id, replaces: d.observedTags.replaces}
	if j.lacksOwnerPath() {
		// The path is empty for now; what is on AWS must stay findable.
		t.owner, t.records = d.observedTags.owner, maps.Clone(d.observedTags.records)
	}
	if d.kind.AcceptsTagValue(d.externalName) {
		t.externalName = d.externalName
	}
	switch before := j.real(d.kind, d.observedTags.externalName); {
	case d.awsTags != nil:
		t.replaces = d.awsTags.replaces
	case before != "" && before != d.externalName && d.externalName != "":
		t.replaces = before
	}
	if t.replaces == d.externalName || !d.kind.AcceptsTagValue(t.replaces) {
		t.replaces = ""
	}
	return t
}

// roomForTags counts observed tags too: other field managers' stay on the MR.
func roomForTags(r *resource) int {
	sources := [...]object{
		r.desiredTags(),
		r.observed.at("spec", "forProvider", "tags"),
		r.desired.at("spec", "initProvider", "tags"),
	}
	room := r.kind.TagLimit - 3
	for i, source := range sources {
		for key := range source {
			counted := i > 0 && sources[0][key] != nil || i > 1 && sources[1][key] != nil
			if !counted && !isOwnTag(key) && key != tagName && key != tagKind && key != tagProviderConfig {
				room--
			}
		}
	}
	return room
}

// trim drops the tags that don't fit, and returns the room that is left.
func trim(t *ownTags, room int) int {
	for _, value := range t.values() {
		if room <= 0 {
			*value = ""
		} else if *value != "" {
			room--
		}
	}
	if len(t.records) > room {
		t.records = nil
	}
	return max(room, 0) - len(t.records)
}
