package function

import (
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state/stored"
)

const (
	partnerEntry = "[{providerConfig: default, assumeRoleChain: [{roleARN: '" + partnerRole + "'}]}]"
	dummyKeys    = "[default]\naws_access_key_id = DUMMY\naws_secret_access_key = dummy\n"
)

// addPartnersVPC is in the second account, where the ProviderConfig leads.
func (s *site) addPartnersVPC() awsTags {
	s.setProviderConfig("arn:aws:iam::" + partnerAccount + ":role/provider")
	return s.add("arn:aws:ec2:eu-west-1:"+partnerAccount+":vpc/vpc-1", "vpc.ec2", "vpc", "vpc-1")
}

// addHolder has an MR outside the XR manage its match.
func (s *site) addHolder() *structpb.Struct {
	s.addVPC("vpc-1")
	s.cluster = []*structpb.Struct{newManager("shop-old")}
	return s.cluster[0]
}

var checkCases = []refusalCase{
	{"WrongAccount", "is for the account", func(s *site) { s.addPartnersVPC() }, []way{
		{"Set lookupRole", sets(`Set (\w+) to a role`, "importer"), hasVPC1},
		{"Set lookupRole", sets(`an entry in (\w+)`, partnerEntry), hasVPC1},
	}},

	{"HeldByAnotherMR", "with no XR manages", func(s *site) { s.addHolder() }, []way{
		{"To take it over", plainly("keep its resource and then delete it", func(s *site) { s.cluster = nil }), hasVPC1},
		{"To have a resource of its own", lists("vpc-1"), hasNewVPC},
	}},
	// An XR that lives on would compose its MR again, and take the resource back.
	{"HeldByAnotherMR", `of the XR "first"`, func(s *site) {
		put(s.addHolder(), "[{kind: XNetwork, name: first, controller: true}]", "metadata", "ownerReferences")
	}, []way{
		{"To take it over", plainly("keep their resources, and then delete its XR", func(s *site) { s.cluster = nil }), hasVPC1},
	}},

	{"BeingDeletedByAnotherMR", "is deleting", func(s *site) {
		put(s.addHolder(), `"2000-01-01T00:00:00Z"`, "metadata", "deletionTimestamp")
	}, []way{
		{"To keep the resource", runsCommand, hasVPC1},
		{"To have a new one", plainly("wait until that MR is gone", func(s *site) {
			s.cluster, s.onAWS("vpc-1").State = nil, fake.Gone
		}), hasNewVPC},
	}},

	{"WasDeleted", "was deleted on AWS, and onNotFound", func(s *site) {
		s.failIfNotFound()
		s.addVPC("vpc-1")
		s.onAWS("vpc-1").State = fake.Gone
	}, []way{{"To have a new one", runsCommand, hasNewVPC}}},

	{"AwaitsDeletion", "can be rescued", func(s *site) {
		s.failIfNotFound()
		s.composeOnly("key", "kms", "Key")
		s.add("arn:aws:kms:eu-west-1:111122223333:key/key-1", "key.kms", "key", "key-1")
		s.onAWS("key-1").State = fake.PendingDeletion
	}, []way{
		{"To rescue it", action{`'aws kms cancel-key-deletion --key-id (\S+) --region eu-west-1'`, func(s *site, r reading) {
			s.onAWS(r.captured[0]).State = ""
		}}, externalNames{"key": "key-1"}},
		{"To have a new one", runsCommand, externalNames{"key": ""}},
	}},

	{"PausedMRWouldDelete", "and would delete", func(s *site) { annotate(s.addHolder(), stored.AnnotationPaused, "true") }, []way{
		{"To keep the resource", runsCommand, hasVPC1},
		{"To have a resource of its own", lists("vpc-1"), hasNewVPC},
	}},

	{"NameIsTaken", `an MR of the XR "first" has`, func(s *site) {
		s.composeOnly("role", "iam", "Role")
		holder := newMR("iam", "Role")
		put(holder, "{namespace: team-a, ownerReferences: [{name: first, controller: true}]}", "metadata")
		put(holder, stored.GivenName("", "prod", ourOwner, "role.iam/role"), "metadata", "name")
		s.cluster = []*structpb.Struct{holder}
	}, []way{
		{"To take that resource over", plainly("delete its XR", func(s *site) { s.cluster = nil }), externalNames{"role": ""}},
		{"To have a resource of its own", runsCommand, externalNames{"role": ""}},
	}},

	{"LivenessUnknown", "no usable answer", func(s *site) {
		s.addVPC("vpc-1")
		s.aws.Faults = []fake.Fault{{Service: "ec2", Error: "InternalError"}}
	}, []way{{"Wait", plainly("it is tried again", func(s *site) { s.aws.Faults = nil }), hasVPC1}}},
}

// withCredential has the Input name a step credential.
func withCredential(provoke func(*site)) func(*site) {
	return func(s *site) {
		put(s.input, "[{providerConfig: default, credentials: keys}]", "accounts")
		s.addVPC("vpc-1")
		provoke(s)
	}
}

func givesCredential(words string) []way {
	return []way{{words, plainly(words, func(s *site) { s.setCredential("keys", "credentials", dummyKeys) }), hasVPC1}}
}

// fillsPath sets the field that the message names.
var fillsPath = action{"Set that field to the value that it had", func(s *site, _ reading) { put(s.xr, "shop", "spec", "id") }}

var setupCases = []refusalCase{
	{"ParentLost", "lost its ownerReferences", func(s *site) {
		put(s.xr, "{crossplane.io/composite: top}", "metadata", "labels")
		annotate(s.xr, stored.AnnotationKey, "network")
		s.addVPC("vpc-1")[stored.TagOwner] = "xnetwork.example.org:team-a/top:xshop.example.org/network"
	}, []way{
		{"Restore the parent XR", plainly("let it adopt this one", func(s *site) {
			put(s.xr, "[{apiVersion: example.org/v1, kind: XShop, name: top, controller: true}]", "metadata", "ownerReferences")
			s.cluster = append(s.cluster,
				parseObject("{apiVersion: example.org/v1, kind: XShop, metadata: {name: top, namespace: team-a}}"))
		}), hasVPC1},
	}},

	{"LookupFailed", "the lookup failed", func(s *site) {
		s.addVPC("vpc-1")
		s.aws.Faults = []fake.Fault{{Error: "AccessDeniedException"}}
	}, []way{{"Allow", plainly("tag:GetResources", func(s *site) { s.aws.Faults = nil }), hasVPC1}}},

	{"EmptyOwnerPath", `ownerPath "spec.id"`, func(s *site) {
		put(s.input, "spec.id", "ownerPath")
		s.addVPC("vpc-1")[stored.TagOwner] = ourOwner
	}, []way{
		{"Set that field", fillsPath, hasVPC1},
		{"Or correct", plainly("the path in the Input", func(s *site) { put(s.input, "metadata.name", "ownerPath") }), hasVPC1},
	}},

	{"EmptyValuePath", `valuePath "spec.id"`, func(s *site) {
		put(s.input, "[{key: Team, strategy: valuePath, valuePath: spec.id}]", "tagFilters")
		s.addVPC("vpc-1")["Team"] = "shop"
	}, []way{{"Set that field", fillsPath, hasVPC1}}},

	{"NoAccount", "have no entry", func(s *site) {
		put(s.input, "[{providerConfig: other}]", "accounts")
		s.addPartnersVPC()
	}, []way{
		{"Add one", plainly("Add one", func(s *site) { put(s.input, partnerEntry, "accounts") }), hasVPC1},
		{"Add one", sets(`set (\w+)`, "importer"), hasVPC1},
	}},

	{"CredentialNotGiven", "is not given", withCredential(func(*site) {}), givesCredential("Add it under the pipeline step's")},
	{
		"CredentialLacksKey", "has no key named credentials",
		withCredential(func(s *site) { s.setCredential("keys", "creds", dummyKeys) }),
		givesCredential("Put the provider's INI file under that key"),
	},
	{
		"CredentialUnreadable", `the step credential "keys"`,
		withCredential(func(s *site) { s.setCredential("keys", "credentials", "[default]\n") }),
		givesCredential("aws_secret_access_key"),
	},

	{"NoProviderConfig", "its account is unknown", func(s *site) {
		put(s.input, "importer", "lookupRole")
		s.addPartnersVPC()
		s.cluster = nil
	}, []way{
		{"Create it", plainly("Create it", func(s *site) { s.setProviderConfig(partnerRole) }), hasVPC1},
		{"Create it", sets(`an entry in the Input's (\w+)`, partnerEntry), hasVPC1},
	}},

	{"BadProviderConfig", "names no account", func(s *site) {
		put(s.input, "importer", "lookupRole")
		s.addPartnersVPC()
		s.setProviderConfig("provider")
	}, []way{
		{"Correct it", plainly("Correct it", func(s *site) { s.setProviderConfig(partnerRole) }), hasVPC1},
		{"Correct it", sets(`an entry in the Input's (\w+)`, partnerEntry), hasVPC1},
	}},
}
