package function

import (
	"regexp"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state/stored"
)

func (s *site) adoptByName() { annotate(s.desired["vpc"], stored.AnnotationAdopt, "Name=main") }

func (s *site) importVPC(id string) {
	put(s.input, "true", "allowOverrides")
	annotate(s.xr, stored.AnnotationImport, "vpc="+id)
}

var exampleIn = regexp.MustCompile(`Write it as in "([^"]+)"`)

var steeringCases = []refusalCase{
	{"Malformed", "is malformed", func(s *site) {
		s.importVPC("")
		s.addHandMadeVPC("vpc-0a1", "main")
	}, []way{
		{"the annotation", action{`the annotation (\S+) is`, func(s *site, r reading) {
			annotate(s.xr, r.captured[0], exampleIn.FindStringSubmatch(r.message)[1])
		}}, externalNames{"vpc": "vpc-0a1"}},
	}},

	{"OverridesOff", "allowOverrides is not set", func(s *site) {
		annotate(s.xr, stored.AnnotationFormerly, formerOwner)
		s.addVPC("vpc-1").moveTo("team-old")
	}, []way{
		{"If it is a mistake", plainly("remove it", func(s *site) { unannotate(s.xr, stored.AnnotationFormerly) }), hasNewVPC},
		{"If it is meant", setsAsShown, hasVPC1},
	}},

	{
		"OnlyFormerMRHasName",
		"no tag or record leads to",
		func(s *site) {
			s.observed["old"] = newManager("main")
			put(s.observed["old"], "Orphan", "spec", "deletionPolicy")
			put(s.desired["vpc"], "main", "metadata", "name")
			annotate(s.desired["vpc"], stored.AnnotationFormerKey, "old")
		},
		[]way{
			{"To keep the resource", annotatesWithName("vpc-1"), hasVPC1},
			{
				"Or give it",
				plainly("another metadata.name", func(s *site) { put(s.desired["vpc"], "other", "metadata", "name") }),
				hasVPC1,
			},
			{"To import it", runsCommand, hasVPC1},
		},
	},

	{"CannotAdoptKind", "can't be adopted", func(s *site) {
		s.composeOnlyARule()
		annotate(s.desired["rule"], stored.AnnotationAdopt, "Name=main")
	}, []way{
		{"If it exists", annotatesWithName("sgrule-1"), externalNames{"rule": "sgrule-1"}},
		{"If it is really new", annotatesAsShown, externalNames{"rule": ""}},
	}},

	{"NothingToAdopt", "nothing of its kind", func(s *site) {
		s.adoptByName()
		s.addHandMadeVPC("vpc-1", "mian")
	}, importOrCreate("vpc", "vpc-1")},

	{"AdoptsOtherAPIScope", "was managed as", func(s *site) {
		s.adoptByName()
		s.addHandMadeVPC("vpc-1", "main")[stored.TagKind] = "vpc.ec2.aws.upbound.io"
	}, []way{
		{"If it is this resource", annotatesWithName("vpc-1"), hasVPC1},
		{"for all XRs", sets(`set (\w+): \{\}`, "{}"), hasVPC1},
		{"If not", action{`list it in the XR's annotation \S+, and ` + annotatesAsShown.pattern, func(s *site, r reading) {
			annotate(s.xr, stored.AnnotationIgnore, r.firstARN())
			annotatesAsShown.apply(s, r)
		}}, hasNewVPC},
	}},

	{"ImportIsARN", "no such ARN", func(s *site) {
		s.importVPC(vpcARNPrefix + "vpc-1")
		s.addHandMadeVPC("vpc-1", "main")
	}, []way{
		{"Write", action{`Write "(.+)" in its place`, func(s *site, r reading) { s.importVPC(r.captured[0]) }}, hasVPC1},
	}},

	{"SeveralToAdopt", "several resources have the tags", func(s *site) {
		s.adoptByName()
		s.addHandMadeVPC("vpc-1", "main")["Team"] = "a"
		s.addHandMadeVPC("vpc-2", "main")
	}, []way{
		{"List the wrong ones", lists(vpcARNPrefix + "vpc-1"), hasVPC2},
		{"List the wrong ones", plainly("add a tag to the selector", func(s *site) {
			annotate(s.desired["vpc"], stored.AnnotationAdopt, "Name=main, Team=a")
		}), hasVPC1},
	}},

	{"BelongsToAnother", "so it is another's", func(s *site) {
		s.importVPC("vpc-1")
		s.addVPC("vpc-1").moveTo("team-old")
		s.addHandMadeVPC("vpc-2", "main")
	}, []way{
		{"If that is a mistake", rewrites("name the right resource", stored.AnnotationImport, "vpc=vpc-2"), hasVPC2},
		{"If it has moved here", annotatesWithOwner, hasVPC1},
	}},
	{"BelongsToAnother", "so it is another's", func(s *site) {
		s.adoptByName()
		tags := s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "other-key", "vpc-1")
		tags.moveTo("team-old")
		tags["Name"] = "main"
	}, []way{{"If it has moved here", annotatesWithOwner, hasVPC1}}},
	{"BelongsToAnother", "so it is another's", func(s *site) {
		s.importVPC("vpc-1")
		s.addVPC("vpc-1")[stored.TagScope] = "blue"
	}, []way{{"If that control plane is stopped", setsAsShown, hasVPC1}}},

	{"ImportIsNotOurs", "but its own tags find", func(s *site) {
		s.importVPC("vpc-2")
		s.addVPC("vpc-1")
		s.addHandMadeVPC("vpc-2", "main")
	}, []way{
		{"Correct", rewrites("Correct the annotation", stored.AnnotationImport, "vpc=vpc-1"), hasVPC1},
		{"If it is right", lists("vpc-1"), hasVPC2},
	}},

	{"ImportIsGone", "which was deleted", func(s *site) {
		s.failIfNotFound()
		s.importVPC("vpc-2")
		s.addHandMadeVPC("vpc-1", "main")
		s.addVPC("vpc-2")
		s.onAWS("vpc-2").State = fake.Gone
	}, []way{
		{"Correct", rewrites("Correct the annotation", stored.AnnotationImport, "vpc=vpc-1"), hasVPC1},
		{"If there is nothing", action{"take the key out of it, and " + annotatesAsShown.pattern, func(s *site, r reading) {
			unannotate(s.xr, stored.AnnotationImport)
			annotatesAsShown.apply(s, r)
		}}, hasNewVPC},
	}},

	{"ImportIsIgnored", "on the XR's ignore list", func(s *site) {
		s.importVPC("vpc-1")
		s.addVPC("vpc-1")
		annotate(s.xr, stored.AnnotationIgnore, "vpc-1")
	}, []way{
		{"Take it out", rewrites("one of the two", stored.AnnotationIgnore, ""), hasVPC1},
		{"Take it out", rewrites("one of the two", stored.AnnotationImport, ""), hasNewVPC},
	}},
}
