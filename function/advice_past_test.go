package function

import (
	"fmt"

	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state/stored"
)

var (
	isReallyNew   = way{"If it is really new", runsCommand, hasNewVPC}
	hasPinnedVPC  = externalNames{"vpc": "vpc-0a1b2c3d"}
	correctsScope = []way{
		{"If this is that control plane", setsAsShown, hasVPC1},
		{"If this one takes over", setsAsShown, hasVPC1},
	}
)

// pinVPC gives the Composition an external name that has the form of an id.
func (s *site) pinVPC() awsTags {
	annotate(s.desired["vpc"], stored.AnnotationExternalName, hasPinnedVPC["vpc"])
	return s.addVPC(hasPinnedVPC["vpc"])
}

func (s *site) addKeysOnlyProviderConfig() {
	s.cluster = []*structpb.Struct{parseObject("{apiVersion: aws.m.upbound.io/v1beta1, kind: ClusterProviderConfig, " +
		"metadata: {name: default}, spec: {credentials: {source: Secret}}}")}
}

func newCommunityMR(service, kind, externalName, deletionPolicy string) *structpb.Struct {
	mr := parseObject(fmt.Sprintf("{apiVersion: %s.aws.m.crossplane.io/v1beta1, kind: %s, "+
		"metadata: {name: shop-old, namespace: team-a}, spec: {deletionPolicy: %s}}", service, kind, deletionPolicy))
	annotate(mr, stored.AnnotationExternalName, externalName)
	return mr
}

var addsToList = action{`add (\S+) to (\w+)`, func(s *site, r reading) { put(s.input, "["+r.captured[0]+"]", r.captured[1]) }}

var pastCases = []refusalCase{
	{"Twin", `under the scope "blue"`, func(s *site) { s.addVPC("vpc-1")[stored.TagScope] = "blue" }, append([]way{
		{"If both are live", addsToList, hasNewVPC},
		isReallyNew,
	}, correctsScope...)},
	{"Twin", "(needs allowOverrides)", func(s *site) {
		s.failIfNotFound()
		s.addVPC("vpc-1")[stored.TagScope] = "blue"
	}, []way{isReallyNew}},

	{"TwinByName", `which the owner "xnetwork.example.org:team-a/billing" has`, func(s *site) {
		s.desired["pool"] = newMR("eks", "NodeGroup")
		put(s.desired["pool"], "workers", "metadata", "name")
		put(s.desired["pool"], "{matchControllerRef: true}", "spec", "forProvider", "clusterNameSelector")
		tags := s.add("arn:aws:eks:eu-west-1:111122223333:nodegroup/billing/workers/1a", "nodegroup.eks", "pool", "workers")
		tags[stored.TagName], tags[stored.TagOwner], tags[stored.TagScope] = "workers", "xnetwork.example.org:team-a/billing", "blue"
	}, []way{{"If both are live", addsToList, externalNames{"vpc": "", "pool": ""}}}},

	{"PinnedToOtherScope", `which has the scope "blue"`, func(s *site) { s.pinVPC()[stored.TagScope] = "blue" }, []way{
		{"If this is that control plane", setsAsShown, hasPinnedVPC},
		{"If this one takes over", setsAsShown, hasPinnedVPC},
		{"If both are live", plainly("let it only observe", func(s *site) {
			put(s.desired["vpc"], "[Observe]", "spec", "managementPolicies")
		}), hasPinnedVPC},
	}},
	{"PinnedToOtherTenant", "outside this namespace", func(s *site) {
		put(s.desired["vpc"], "shop-old", "metadata", "name")
		s.pinVPC().moveTo("team-old")
	}, []way{{"If that XR has become this one", runsCommand, hasPinnedVPC}}},

	{"ChildRenamed", `under the key "data"`, func(s *site) {
		const child = "{apiVersion: example.org/v1, kind: XData, spec: {size: 1%s}}"
		s.desired = map[string]*structpb.Struct{"db": parseObject(fmt.Sprintf(child, ""))}
		s.observed["data"] = parseObject(
			fmt.Sprintf(child, ", resourceRefs: [{apiVersion: efs.aws.m.upbound.io/v1beta1, kind: FileSystem}]"),
		)
	}, []way{{"Once that is done", runsCommand, externalNames{"db": ""}}}},

	{"ScopeChanged", `have the scope "blue"`, func(s *site) {
		s.addVPC("vpc-1")[stored.TagScope] = "blue"
		s.desired["main"], s.observed["main"] = newMR("ec2", "VPC"), newManager("shop-main")
		annotate(s.observed["main"], stored.AnnotationExternalName, "vpc-2")
		put(s.observed["main"], "blue", "spec", "forProvider", "tags", stored.TagScope)
	}, []way{
		{"If that is a slip", setsAsShown, externalNames{"vpc": "vpc-1", "main": "vpc-2"}},
		{"If the change is meant", setsAsShown, externalNames{"vpc": "vpc-1", "main": "vpc-2"}},
	}},

	{"SameTags", "switchover", func(s *site) {
		const database = "arn:aws:rds:eu-west-1:111122223333:db:orders"
		s.composeOnly("db", "rds", "Instance")
		s.add(database, "instance.rds", "db", "db-BLUE")
		s.add(database+"-old1", "instance.rds", "db", "db-BLUE")
	}, []way{{"List the ARN", lists("arn:aws:rds:eu-west-1:111122223333:db:orders-old1"), externalNames{"db": "orders"}}}},

	{
		"CommunityMRWouldDelete",
		"would delete it",
		func(s *site) { s.observed["vpc"] = newCommunityMR("ec2", "VPC", "vpc-1", "Delete") },
		[]way{
			{"To do that", runsCommand, hasVPC1},
		},
	},
	{"CommunityIDMayDiffer", "may call it otherwise", func(s *site) {
		s.composeOnly("gateway", "ec2", "VPNGateway")
		s.observed["gateway"] = newCommunityMR("ec2", "VPNGateway", "vgw-1", "Orphan")
	}, []way{
		{"To take that one over", annotatesWithName("vgw-1"), externalNames{"gateway": "vgw-1"}},
		{"If it is really new", runsCommand, externalNames{"gateway": ""}},
	}},

	{"Stray", `under the key "old"`, func(s *site) { s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "old", "vpc-1") }, []way{
		{"If the key was renamed", action{`in the Composition with (\S+): "(.+)"`, func(s *site, r reading) {
			annotate(s.desired["vpc"], r.captured[0], r.captured[1])
		}}, hasVPC1},
		isReallyNew,
	}},
	// The command keeps what the annotation lists already, and no key reaches the shell as code.
	{"Stray", `under the key "old"`, func(s *site) {
		const key = `it's $(exit 1) & "more"`
		s.desired[key], s.desired["b"] = newMR("ec2", "VPC"), newMR("ec2", "VPC")
		annotate(s.xr, stored.AnnotationCreate, "vpc")
		s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "old", "vpc-1")
	}, []way{{"If it is really new", runsCommand, externalNames{"vpc": "", "b": "", `it's $(exit 1) & "more"`: ""}}}},
	// No list can hold a key with a comma.
	{"Stray", "create=*", func(s *site) {
		s.composeOnly("a,b", "ec2", "VPC")
		s.add(vpcARNPrefix+"vpc-1", "vpc.ec2", "old", "vpc-1")
	}, []way{{"If it is really new", runsCommand, externalNames{"a,b": ""}}}},

	{"InOtherAPIScope", "matches as a", func(s *site) { s.addVPC("vpc-1")[stored.TagKind] = "vpc.ec2.aws.upbound.io" }, []way{
		{"If it has moved", sets(`set (\w+): \{\}`, "{}"), hasVPC1},
		isReallyNew,
	}},

	{"OtherEndFound", "the other end", func(s *site) {
		s.composeOnly("link", "ec2", "VPCPeeringConnection")
		s.add(
			"arn:aws:ec2:eu-west-1:111122223333:vpc-peering-connection/pcx-1",
			"vpcpeeringconnectionaccepter.ec2",
			"end",
			"pcx-1",
		)
	}, []way{
		{"If it is,", annotatesWithName("pcx-1"), externalNames{"link": "pcx-1"}},
		{"If it is really new", runsCommand, externalNames{"link": ""}},
	}},

	{"OthersOutliveIt", "awaits deletion", func(s *site) {
		s.desired["key"] = newMR("kms", "Key")
		s.addVPC("vpc-1")
		s.add("arn:aws:kms:eu-west-1:111122223333:key/key-1", "key.kms", "key", "key-1")
		s.onAWS("key-1").State = fake.PendingDeletion
	}, []way{
		{"To rescue it", action{`'aws kms cancel-key-deletion --key-id (\S+) --region eu-west-1'`, func(s *site, r reading) {
			s.onAWS(r.captured[0]).State = ""
		}}, externalNames{"vpc": "vpc-1", "key": "key-1"}},
		{"If nothing needs the old one", runsCommand, externalNames{"vpc": "vpc-1", "key": ""}},
	}},

	{
		"AccountUnknown",
		"holds only keys",
		(*site).addKeysOnlyProviderConfig,
		[]way{
			{
				"If the keys are of",
				action{`set (\w+): (\[.*\])`, func(s *site, r reading) { put(s.input, r.captured[1], r.captured[0]) }},
				hasNewVPC,
			},
			isReallyNew,
		},
	},
	{"AccountUnknown", "holds only keys", func(s *site) {
		s.addPartnersVPC()
		s.addKeysOnlyProviderConfig()
	}, []way{{"If not", plainly("an assumeRoleChain", func(s *site) { put(s.input, partnerEntry, "accounts") }), hasVPC1}}},

	{"RecordsUnread", "may be recorded on a sibling", func(s *site) {
		s.composeOnlyARule()
		put(s.input, "[{providerConfig: other}]", "accounts")
		s.addPartnersVPC()[ruleRecord] = "sgrule-1"
	}, []way{
		{"Add one", sets(`set (\w+)`, "importer"), externalNames{"rule": "sgrule-1"}},
		{"If it is really new", runsCommand, externalNames{"rule": ""}},
	}},
	{"RecordsUnread", "may be recorded on a sibling", func(s *site) {
		s.composeOnlyARule()
		s.aws.Faults = []fake.Fault{{Error: "InternalServiceException", Region: "us-east-1"}}
	}, []way{{"If this XR has nothing there", sets(`set (\w+)`, "[eu-west-1]"), externalNames{"rule": ""}}}},

	{"HalfAMove", "which also has", func(s *site) {
		s.desired["main"] = newMR("ec2", "VPC")
		put(s.desired["main"], "main", "metadata", "name")
		s.addVPC("vpc-1")[stored.TagOwner] = "xnetwork.example.org:team-a/store"
		named := s.add(vpcARNPrefix+"vpc-2", "vpc.ec2", "main", "vpc-2")
		named[stored.TagName], named[stored.TagOwner] = "main", "xnetwork.example.org:team-a/store"
	}, []way{
		{"If that is another XR", lists(vpcARNPrefix + "vpc-1"), externalNames{"main": "vpc-2", "vpc": ""}},
		{"If that XR has become this one", runsCommand, externalNames{"main": "vpc-2", "vpc": "vpc-1"}},
	}},

	{"HalfAMoveOfAName", "store-data", func(s *site) {
		const former = "xnetwork.example.org:team-a/store"
		s.desired["data"] = newMR("s3", "Bucket")
		put(s.desired["data"], "shop-data", "metadata", "name")
		put(s.desired["vpc"], "shop-old", "metadata", "name")
		s.addVPC("vpc-1")[stored.TagOwner] = former
		bucket := s.add("arn:aws:s3:::store-data", "bucket.s3", "data", "store-data")
		bucket[stored.TagName], bucket[stored.TagOwner] = "store-data", former
	}, []way{
		{"To keep that one", plainly("give this MR its name", func(s *site) {
			put(s.desired["data"], "store-data", "metadata", "name")
		}), externalNames{"vpc": "vpc-1", "data": "store-data"}},
		{"If it is really new", runsCommand, externalNames{"vpc": "vpc-1", "data": ""}},
	}},

	{"PinnedToALabel", "no id of this kind", func(s *site) {
		s.addVPC("vpc-1")
		annotate(s.desired["vpc"], stored.AnnotationExternalName, "main")
	}, []way{
		{"To bring that one back", plainly("remove the annotation from the Composition", func(s *site) {
			unannotate(s.desired["vpc"], stored.AnnotationExternalName)
		}), hasVPC1},
		{"If it is really new", runsCommand, externalNames{"vpc": "main"}},
	}},
}
