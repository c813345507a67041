package function

import (
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// This file has the actions that many refusals advise.

var anARN = regexp.MustCompile(`arn:aws:[^\s,]+`)

func (r reading) firstARN() string { return anARN.FindString(r.message) }

// plainly is an action whose words leave nothing to copy.
func plainly(words string, do func(*site)) action {
	return action{regexp.QuoteMeta(words), func(s *site, _ reading) { do(s) }}
}

// annotates copies the annotation from the message, and sets allowOverrides only if it is told to.
func annotates(placeholders func(*site, reading) []string) action {
	return action{`annotate the XR with (\S+): (?:"([^"]+)"|(<[^>]+>))`, func(s *site, r reading) {
		annotate(s.xr, r.captured[0], strings.NewReplacer(placeholders(s, r)...).Replace(r.captured[1]+r.captured[2]))
		if setting := regexp.MustCompile(`\((?:needs|both need) (\w+)\)`).FindStringSubmatch(r.message); setting != nil {
			put(s.input, "true", setting[1])
		}
	}}
}

func annotatesWithName(externalName string) action {
	return annotates(func(_ *site, r reading) []string { return []string{"<key>", r.key, "<external name>", externalName} })
}

var (
	annotatesAsShown   = annotates(func(_ *site, r reading) []string { return []string{"<key>", r.key} })
	annotatesWithOwner = annotates(func(s *site, r reading) []string {
		return []string{"<its " + stored.TagOwner + ">", s.onAWS(r.firstARN()).Tags[stored.TagOwner]}
	})
)

// runsCommand gives the message's command to a shell, and does what kubectl would do with the words that the shell makes of it.
var runsCommand = action{`(?: \(needs (\w+)\))?, run: (kubectl .*)`, func(s *site, r reading) {
	if r.captured[0] != "" {
		put(s.input, "true", r.captured[0])
	}
	words, err := exec.Command("sh", "-c", `kubectl() { printf '%s\0' "$@"; }; `+r.captured[1]).Output()
	if err != nil {
		panic(err)
	}
	s.kubectl(strings.Split(strings.TrimSuffix(string(words), "\x00"), "\x00"))
}}

func (s *site) kubectl(words []string) {
	verb, kind, name, last := words[0], words[1], words[2], words[len(words)-1]
	for _, o := range slices.Concat([]*structpb.Struct{s.xr}, slices.Collect(maps.Values(s.observed)), s.cluster) {
		ref := object.Of(o).Ref()
		switch {
		case ref.GroupKind() != kind, ref.Name != name, !slices.Equal(words[3:5], []string{"-n", ref.Namespace}):
		case verb == "annotate":
			annotation, value, _ := strings.Cut(last, "=")
			annotate(o, annotation, value)
		case verb == "patch":
			maps.Copy(object.Of(o).Ensure("spec"), object.Of(parseObject(last)).At("spec"))
		}
	}
}

// lists puts something that the message shows into the annotation that it names.
func lists(shown string) action {
	return action{`(?i:list) .* in the XR's annotation ([\w./-]+)`, func(s *site, r reading) {
		annotate(s.xr, r.captured[0], regexp.MustCompile(regexp.QuoteMeta(shown)).FindString(r.message))
	}}
}

// setsAsShown takes both the setting and its value from the message.
var setsAsShown = action{`set (\w+): ("[^"]+"|\w+)`, func(s *site, r reading) { put(s.input, r.captured[1], r.captured[0]) }}

// sets takes a pattern that captures the setting's name.
func sets(pattern, value string) action {
	return action{pattern, func(s *site, r reading) { put(s.input, value, r.captured[0]) }}
}

func tagsOnAWS(words, id, tag, value string) action {
	return plainly(words, func(s *site) { s.onAWS(id).Tags[tag] = value })
}

func rewrites(words, annotation, value string) action {
	return plainly(words, func(s *site) { annotate(s.xr, annotation, value) })
}

// importOrCreate are the ways out where nothing was found.
func importOrCreate(key, externalName string) []way {
	return []way{
		{"If it exists", annotatesWithName(externalName), externalNames{key: externalName}},
		{"If it is really new", runsCommand, externalNames{key: ""}},
	}
}

var hasVPC1, hasVPC2, hasNewVPC = externalNames{"vpc": "vpc-1"}, externalNames{"vpc": "vpc-2"}, externalNames{"vpc": ""}
