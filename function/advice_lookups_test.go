package function

import (
	"regexp"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/stored"
)

const ruleRecord = stored.RecordPrefix + "securitygrouprule.ec2/rule"

func (s *site) failIfNotFound() { put(s.input, "Fail", "onNotFound") }

func (s *site) composeOnly(key, service, kind string) {
	s.desired = map[string]*structpb.Struct{key: newMR(service, kind)}
}

func (s *site) composeOnlyARule() { s.composeOnly("rule", "ec2", "SecurityGroupRule") }

// addBucket has the name that the Composition gives its MR.
func (s *site) addBucket() awsTags {
	s.composeOnly("logs", "s3", "Bucket")
	put(s.desired["logs"], "logs", "metadata", "name")
	tags := s.add("arn:aws:s3:::logs", "bucket.s3", "logs", "logs")
	tags[stored.TagName] = "logs"
	return tags
}

var renamesBucket = plainly("give this one another metadata.name", func(s *site) {
	put(s.desired["logs"], "other-logs", "metadata", "name")
})

// The Parameter that the function adds for the first XR, with no scope.
const carrierKey, carrierName = "aws-importer-records-e86d79c5-1", "crossplane-records-d035019988a89b6cbcd8"

var lookupCases = []refusalCase{
	{"NotFound", "nothing in eu-west-1 matches", func(s *site) {
		s.failIfNotFound()
		s.addHandMadeVPC("vpc-1", "main")
	}, importOrCreate("vpc", "vpc-1")},

	{"NoRecord", "no sibling carries a record", func(s *site) {
		s.failIfNotFound()
		s.composeOnlyARule()
	}, importOrCreate("rule", "sgrule-1")},

	{"NotFoundWithoutOwner", "no identity", func(s *site) {
		s.failIfNotFound()
		s.addHandMadeVPC("vpc-1", "main")
		put(s.xr, "[{apiVersion: example.org/v1, kind: XShop, name: gone, controller: true}]", "metadata", "ownerReferences")
		put(s.xr, "{crossplane.io/composite: top}", "metadata", "labels")
		annotate(s.xr, stored.AnnotationKey, "network")
	}, importOrCreate("vpc", "vpc-1")},

	{"WouldTakeOver", "would take over", func(s *site) { s.addBucket().moveTo("team-old") }, []way{
		{"If it has moved here", annotatesWithOwner, externalNames{"logs": "logs"}},
		{"If it is another's", renamesBucket, externalNames{"logs": ""}},
	}},
	{"WouldTakeOver", "would take over", func(s *site) { s.addBucket()[stored.TagScope] = "blue" }, []way{
		{"If it is a former scope's", sets(`set (\w+)`, "blue"), externalNames{"logs": "logs"}},
	}},

	{"ScopeNotSet", "this control plane has none", func(s *site) {
		put(s.input, `""`, "scope")
		s.addVPC("vpc-1")
	}, []way{
		{"If this is that control plane", setsAsShown, hasVPC1},
		{"If not", action{`set a (\w+) of its own, and add (\S+) to (\w+)`, func(s *site, r reading) {
			put(s.input, "staging", r.captured[0])
			put(s.input, "["+r.captured[1]+"]", r.captured[2])
		}}, hasNewVPC},
	}},

	{"Unscoped", "but no scope", func(s *site) { delete(s.addVPC("vpc-1"), stored.TagScope) }, []way{
		{"If it is yours", annotatesWithName("vpc-1"), hasVPC1},
		{"If it is yours (needs", runsCommand, hasVPC1},
		{"If it is another cluster's", lists(vpcARNPrefix + "vpc-1"), hasNewVPC},
		{"For all XRs", setsAsShown, hasVPC1},
		{"For all XRs", sets(`set (\w+): \w+ or Ignore`, "Ignore"), hasNewVPC},
	}},

	{"UnscopedCarrier", "but no scope", func(s *site) {
		s.input, s.desired = parseObject("carrier: SSMParameter"), map[string]*structpb.Struct{"role": newMR("iam", "Role")}
		tags := s.add("arn:aws:ssm:us-east-1:111122223333:parameter/"+carrierName, "parameter.ssm", carrierKey, carrierName)
		s.onAWS(carrierName).Region = "us-east-1"
		tags[stored.TagName], tags[stored.RecordPrefix+"role.iam/role"] = carrierName, "shop-role"
		delete(tags, stored.TagScope)
	}, []way{
		{"If it is yours", setsAsShown, externalNames{"role": "shop-role", carrierKey: carrierName}},
		{"If it is another cluster's", action{`set a (\w+), and (\w+): (\w+)`, func(s *site, r reading) {
			put(s.input, "staging", r.captured[0])
			put(s.input, r.captured[2], r.captured[1])
		}}, externalNames{"role": "", carrierKey: ""}},
	}},

	{"MissingTag", "no usable tag", func(s *site) {
		put(s.desired["vpc"], "shop-old", "metadata", "name")
		s.addVPC("vpc-1").keepOnlyProviders()
	}, []way{
		{"If it is this resource", tagsOnAWS("add that tag", "vpc-1", stored.TagExternalName, "vpc-1"), hasVPC1},
		{"If it is this resource", annotatesWithName("vpc-1"), hasVPC1},
		{"for all XRs", setsAsShown, hasVPC1},
		{"If not", lists(vpcARNPrefix + "vpc-1"), hasNewVPC},
	}},
	{"MissingTag", "no usable tag", func(s *site) { s.addBucket().keepOnlyProviders() }, []way{
		{"If it is this resource", annotatesWithName("logs"), externalNames{"logs": "logs"}},
		{"If not", renamesBucket, externalNames{"logs": ""}},
	}},

	{"TagContradictsARN", "but its ARN says", func(s *site) { s.addVPC("vpc-1")[stored.TagExternalName] = "vpc-2" }, []way{
		{"If it is this resource", tagsOnAWS("correct the tag", "vpc-1", stored.TagExternalName, "vpc-1"), hasVPC1},
		{"If it is a copy", lists(vpcARNPrefix + "vpc-1"), hasNewVPC},
	}},

	{"SeveralMatches", "several resources match", func(s *site) { s.addVPC("vpc-1"); s.addVPC("vpc-2") }, []way{
		{"List the wrong ones", lists(vpcARNPrefix + "vpc-1"), hasVPC2},
		{"List the wrong ones", plainly("remove their crossplane tags", func(s *site) { clear(s.onAWS("vpc-2").Tags) }), hasVPC1},
	}},

	{"OwnedByClusterScopedXR", "belongs to the cluster-scoped XR", func(s *site) {
		put(s.input, "{compositeKind: xold.example.org}", "migrateFrom")
		tags := s.addVPC("vpc-1")
		tags[stored.TagOwner], tags[stored.TagKind] = "xold.example.org:shop", "vpc.ec2.aws.upbound.io"
		delete(tags, stored.TagNamespace)
	}, []way{
		{"If that XR has become this one", runsCommand, hasVPC1},
		{"If it is only a namesake", lists(vpcARNPrefix + "vpc-1"), hasNewVPC},
	}},

	{"PinnedToAnotherID", "but its tags are on", func(s *site) {
		s.failIfNotFound()
		s.addVPC("vpc-1")
		annotate(s.desired["vpc"], stored.AnnotationExternalName, "vpc-0a1b2c3d")
	}, []way{
		{"If the Composition's is the right id", lists("vpc-1"), externalNames{"vpc": "vpc-0a1b2c3d"}},
		{"If it is a mere label", plainly("remove that annotation from the Composition", func(s *site) {
			unannotate(s.desired["vpc"], stored.AnnotationExternalName)
		}), hasVPC1},
	}},
}

var siblingCases = []refusalCase{
	{"SeveralRecords", "records disagree", func(s *site) {
		s.desired["rule"], s.desired["spare"] = newMR("ec2", "SecurityGroupRule"), newMR("ec2", "VPC")
		s.addVPC("vpc-1")[ruleRecord] = "sgrule-1"
		s.add(vpcARNPrefix+"vpc-2", "vpc.ec2", "spare", "vpc-2")[ruleRecord] = "sgrule-2"
	}, []way{
		{"List the wrong ones", lists("sgrule-2"), externalNames{"vpc": "vpc-1", "spare": "vpc-2", "rule": "sgrule-1"}},
	}},

	{"CarrierRefused", "Mend that refusal first", func(s *site) {
		s.desired["rule"] = newMR("ec2", "SecurityGroupRule")
		s.addVPC("vpc-1")[ruleRecord] = "sgrule-1"
		s.addVPC("vpc-2")[ruleRecord] = "sgrule-2"
	}, []way{
		{"List the wrong ones", lists(vpcARNPrefix + "vpc-2"), externalNames{"vpc": "vpc-1", "rule": "sgrule-1"}},
	}},

	{
		"HeldBySibling",
		`its sibling "main" has already`,
		func(s *site) {
			s.desired["main"], s.observed["main"] = newMR("ec2", "VPC"), newManager("shop-main")
			put(s.desired["vpc"], "shop-old", "metadata", "name")
			s.addVPC("vpc-1")
		},
		[]way{
			{"If it should have a resource of its own", lists("vpc-1"), externalNames{"main": "vpc-1", "vpc": ""}},
			{
				"If not",
				plainly("take one of the two out", func(s *site) { delete(s.desired, "vpc") }),
				externalNames{"main": "vpc-1"},
			},
			{"If not", plainly("let it only observe", func(s *site) {
				put(s.desired["vpc"], "[Observe]", "spec", "managementPolicies")
			}), externalNames{"main": "vpc-1", "vpc": "vpc-1"}},
		},
	},

	// Neither has an MR, so the ignore list would have both created anew.
	{"SharedWithSibling", `its sibling "rule"`, func(s *site) {
		s.desired["rule"], s.desired["rule2"] = newMR("ec2", "SecurityGroupRule"), newMR("ec2", "SecurityGroupRule")
		tags := s.addVPC("vpc-1")
		tags[ruleRecord], tags[ruleRecord+"2"] = "sgrule-1", "sgrule-1"
	}, []way{
		{"If each should have", tagsOnAWS("correct the tag", "vpc-1", ruleRecord+"2", "sgrule-2"),
			externalNames{"vpc": "vpc-1", "rule": "sgrule-1", "rule2": "sgrule-2"}},
		{"If not", plainly("take one of the two out", func(s *site) { delete(s.desired, "rule2") }),
			externalNames{"vpc": "vpc-1", "rule": "sgrule-1"}},
	}},

	{"HeldByLeavingSibling", `the former key "old"`, func(s *site) {
		annotate(s.desired["vpc"], stored.AnnotationFormerKey, "old")
		s.observed["old"] = newManager("shop-old")
		s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "old", "vpc-1")
	}, []way{
		{"To keep the resource", runsCommand, hasVPC1},
	}},

	{"LeavingHasAnother", `may be the former key "old"`, func(s *site) {
		s.observed["old"] = newManager("shop-old")
		s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "old", "vpc-1")
		s.add(vpcARNPrefix+"vpc-2", "vpc.ec2", "vpc", "vpc-2")
	}, []way{
		{"If the key was renamed", saysWhichKeyWasRenamed, hasVPC1},
		{"Only if the match is the right one", runsCommand, hasVPC2},
	}},
}

// saysWhichKeyWasRenamed also runs the command of the refusal that follows, which makes the former MR keep its resource.
var saysWhichKeyWasRenamed = action{
	`list the match in the XR's annotation (\S+), .* with (\S+): "(\w+)"`,
	func(s *site, r reading) {
		annotate(s.xr, r.captured[0], "vpc-2")
		annotate(s.desired[r.key], r.captured[1], r.captured[2])
		_, next := s.reconcile(s.xr, s.observed)
		runsCommand.apply(s, reading{captured: regexp.MustCompile(runsCommand.pattern).FindStringSubmatch(next)[1:]})
	},
}
