package catalog

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestFactsNameOnlyKindsThatExist(t *testing.T) {
	f := data()
	names := slices.Concat(
		f.CreateOnlyTags, f.SelectorTags, f.Unlisted, f.ImportedByRevision, f.Name, f.Template, f.Parameter,
		f.TakesNoNewRecords, f.MayBeUnlisted, f.HarmlessToRepeat, f.AnnotatedByName,
		slices.Collect(maps.Keys(f.Placeholders)), slices.Collect(maps.Keys(f.TagLimits)),
		slices.Collect(maps.Keys(f.NewTagLimits)), slices.Collect(maps.Keys(f.Shapes)),
		f.SecretShownOnce, f.ImportedByName, f.CommunityIDs, f.HoldsData, slices.Collect(maps.Keys(f.Parents)), f.SecretsReturned,
		slices.Collect(maps.Keys(f.Defaults)), slices.Collect(maps.Keys(f.Harms)), slices.Collect(maps.Keys(f.Tolerances)),
	)
	for _, c := range f.Copies {
		names = append(names, c.Kinds...)
	}
	for _, p := range f.Pairs {
		names = append(names, p.Requester, p.Accepter)
	}
	for _, name := range names {
		if !named(name).Known {
			t.Errorf("%s is not in kinds.tsv", name)
		}
	}
}

func TestFactsNameOnlyServicesThatExist(t *testing.T) {
	f := data()
	for _, service := range slices.Concat(slices.Collect(maps.Keys(f.TagKeyLimits)), slices.Collect(maps.Keys(f.TagValueLimits))) {
		if !strings.Contains(kindsTable, "."+service+clusterSuffix) {
			t.Errorf("%s is not in kinds.tsv", service)
		}
	}
}

func TestFactsFitTheirKinds(t *testing.T) {
	for name, k := range data().kinds {
		for fault, found := range map[string]bool{
			"is harmless to repeat, but has tags or needs no import": k.HarmlessToRepeat && (k.HasTags || k.Strategy != AssignedByAWS),
			"may be unlisted, but is never looked up":                k.MayBeUnlisted && !k.Findable,
			"has a fact about tags, but no tags":                     !k.HasTags && (k.TagsAreNew || k.TakesNoNewRecords || k.Pair != nil),
			"has both a rule and a shape":                            k.rule != nil && k.shape != nil,
			"may add more tags than it may have":                     k.NewTagLimit > k.TagLimit,
			"is an accepter with tags, but in no pair":               strings.HasSuffix(k.Name, "accepter.ec2") && k.HasTags && k.Pair == nil,
		} {
			if found {
				t.Errorf("%s %s", name, fault)
			}
		}
	}
}

func TestFactsOfImportsUseKnownWords(t *testing.T) {
	for name, k := range data().kinds {
		for _, harm := range k.Harms {
			if !slices.Contains([]HarmWhen{Always, GeneratedName, EndsInSpace, NotCompactJSON, OnlyInStatus}, harm.When) {
				t.Errorf("%s has a harm when %q", name, harm.When)
			}
		}
		for _, tolerance := range k.Tolerances {
			if !slices.Contains([]Likeness{"", HasGrown, AlsoHasOther, ZeroForOther, IncludesJSON, SameCommaList}, tolerance.If) {
				t.Errorf("%s has a tolerance if %q", name, tolerance.If)
			}
		}
	}
}

func TestParentInARN(t *testing.T) {
	for _, c := range []struct{ kind, resource, want string }{
		{"nodegroup.eks", "eks:eu-west-1:111122223333:nodegroup/prod/workers/12ab", "prod"},
		{"service.ecs", "ecs:eu-west-1:111122223333:service/prod/web", "prod"},
		{"service.ecs", "ecs:eu-west-1:111122223333:service/web", "not shown"},
		{"rule.cloudwatchevents", "events:eu-west-1:111122223333:rule/aws.partner/shop/nightly", "aws.partner/shop"},
		{"rule.cloudwatchevents", "events:eu-west-1:111122223333:rule/nightly", ""},
		{"stage.apigatewayv2", "apigateway:eu-west-1::/apis/a1b2/stages/prod", "a1b2"},
		{"vpc.ec2", "ec2:eu-west-1:111122223333:vpc/vpc-1", "not shown"},
	} {
		got, isShown := named(c.kind).ParentInARN("arn:aws:" + c.resource)
		if !isShown {
			got = "not shown"
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.resource, got, c.want)
		}
	}
	for name, parent := range data().Parents {
		if len(parent.Fields) == 0 || parent.InARN != nil && parent.InARN.NumSubexp() != 1 {
			t.Errorf("%s needs fields, and one group in inARN", name)
		}
	}
}

func TestTheseSecretsAreShownOnce(t *testing.T) {
	for _, name := range []string{"accesskey.iam", "activation.ssm", "virtualmfadevice.iam", "workspaceapikey.grafana"} {
		if !named(name).KeepsSecretInCluster(func(string) bool { return false }) {
			t.Errorf("%s would lose its secret in silence", name)
		}
	}
}

func TestTagLimits(t *testing.T) {
	for name, want := range map[string][3]int{
		"vpc.ec2":                      {50, 50, 128},
		"assessmenttemplate.inspector": {10, 10, 128},
		"novelty.ec2":                  {50, 50, 128},
		"zone.route53":                 {50, 10, 128},
		"healthcheck.route53":          {50, 10, 128},
		"pipeline.datapipeline":        {10, 10, 128},
		"portfolio.servicecatalog":     {20, 20, 128},
		"product.servicecatalog":       {20, 20, 128},
		"project.codebuild":            {50, 50, 127},
		"directory.workspaces":         {50, 50, 127},
	} {
		k := named(name)
		if got := [3]int{k.TagLimit, k.NewTagLimit, k.TagKeyLimit}; got != want {
			t.Errorf("%s: the limits on tags, new tags and keys are %v, want %v", name, got, want)
		}
	}
}

func TestFactsOfSingleKinds(t *testing.T) {
	for _, tc := range []struct {
		fact    string
		holds   func(*Kind) bool
		yes, no string
	}{
		{
			"CreateOnlyTags", func(k *Kind) bool { return k.CreateOnlyTags },
			"experimenttemplate.fis", "classificationjob.macie2 customdataidentifier.macie2 findingsfilter.macie2 member.macie2",
		},
		{
			"AssignedByAWS", func(k *Kind) bool { return k.Strategy == AssignedByAWS },
			"originrequestpolicy.cloudfront voiceconnector.chime voiceconnectorgroup.chime domain.codeartifact " +
				"repository.codeartifact rulegroup.networkfirewall bucketlifecycleconfiguration.s3", "function.cloudfront",
		},
		{
			"TakesNoNewRecords", func(k *Kind) bool { return k.TakesNoNewRecords },
			"stack.cloudformation stackset.cloudformation cloudformationstack.serverlessrepo instance.ec2", "vpc.ec2",
		},
		{"MayBeUnlisted", func(k *Kind) bool { return k.MayBeUnlisted }, "vpcipampool.ec2 ipset.wafv2", "webacl.wafv2 role.iam"},
		{
			"HarmlessToRepeat", func(k *Kind) bool { return k.HarmlessToRepeat },
			"rolepolicyattachment.iam bucketpolicy.s3 bucketlifecycleconfiguration.s3", "bucketacl.s3 permission.lambda secretversion.secretsmanager accesskey.iam record.route53",
		},
	} {
		for want, names := range map[bool]string{true: tc.yes, false: tc.no} {
			for _, name := range strings.Fields(names) {
				if k := named(name); !k.Known || tc.holds(k) != want {
					t.Errorf("%s: want a known kind whose %s is %t", name, tc.fact, want)
				}
			}
		}
	}
}

func TestTagsAreNewInEachScope(t *testing.T) {
	for name, want := range map[string][2]bool{
		"function.cloudfront":       {true, true},
		"gateway.directconnect":     {true, true},
		"accesspoint.s3control":     {true, true},
		"directorybucket.s3":        {true, false},
		"eventsourcemapping.lambda": {true, false},
		"vpc.ec2":                   {false, false},
	} {
		kinds := data().kinds
		if got := [2]bool{kinds[name+clusterSuffix].TagsAreNew, kinds[name+namespacedSuffix].TagsAreNew}; got != want {
			t.Errorf("%s: cluster-scoped and namespaced give %v, want %v", name, got, want)
		}
	}
}

func TestBothEndsKnowTheirPair(t *testing.T) {
	for _, want := range []Pair{
		{"vpcpeeringconnection.ec2", "vpcpeeringconnectionaccepter.ec2", "vpcPeeringConnectionId"},
		{"transitgatewaypeeringattachment.ec2", "transitgatewaypeeringattachmentaccepter.ec2", "transitGatewayAttachmentId"},
		{"transitgatewayvpcattachment.ec2", "transitgatewayvpcattachmentaccepter.ec2", "transitGatewayAttachmentId"},
	} {
		for _, name := range []string{want.Requester, want.Accepter} {
			if got := named(name).Pair; got == nil || *got != want {
				t.Errorf("%s: got the pair %v, want %v", name, got, want)
			}
		}
	}
}
