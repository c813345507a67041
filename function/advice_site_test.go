package function

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"
	"sigs.k8s.io/yaml"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/state/object"
	"function-aws-importer/function/state/stored"
)

// This file is what an operator who follows advice has in front of them.

const (
	ourOwner, formerOwner = "xnetwork.example.org:team-a/shop", "xnetwork.example.org:team-old/shop"
	partnerAccount        = "444455556666"
	partnerRole           = "arn:aws:iam::" + partnerAccount + ":role/importer"
)

// A site is a control plane with two XRs of one Composition, and AWS.
type site struct {
	// input, desired and credentials are the Composition's, and so are shared.
	input       *structpb.Struct
	desired     map[string]*structpb.Struct
	credentials map[string]*fnv1.Credentials

	xr       *structpb.Struct
	observed map[string]*structpb.Struct
	cluster  []*structpb.Struct
	aws      fake.Fixture
}

// newSite has a Composition of one VPC. Only the second XR has one on AWS.
func newSite() *site {
	s := &site{
		input:       parseObject("scope: prod"),
		desired:     map[string]*structpb.Struct{"vpc": newMR("ec2", "VPC")},
		credentials: map[string]*fnv1.Credentials{},
		xr:          newXR("team-a"),
		observed:    map[string]*structpb.Struct{},
		aws:         fake.Fixture{Roles: []fake.Role{{ARN: partnerRole}}},
	}
	s.addVPC("vpc-9").moveTo("team-b")
	return s
}

func parseObject(text string) *structpb.Struct {
	o := &structpb.Struct{}
	if err := yaml.Unmarshal([]byte(text), o); err != nil {
		panic(err)
	}
	return o
}

// put sets a field to a YAML value.
func put(o *structpb.Struct, value string, path ...string) {
	for _, name := range path[:len(path)-1] {
		if o.GetFields()[name] == nil {
			o.Fields[name] = structpb.NewStructValue(&structpb.Struct{Fields: map[string]*structpb.Value{}})
		}
		o = o.GetFields()[name].GetStructValue()
	}
	o.Fields[path[len(path)-1]] = parseObject("value: " + value).GetFields()["value"]
}

func annotate(o *structpb.Struct, name, value string) {
	object.Of(o).Ensure("metadata").Ensure("annotations").Set(name, value)
}

func unannotate(o *structpb.Struct, name string) {
	delete(o.GetFields()["metadata"].GetStructValue().GetFields()["annotations"].GetStructValue().GetFields(), name)
}

func newXR(namespace string) *structpb.Struct {
	const text = "{apiVersion: example.org/v1, kind: XNetwork, metadata: {name: shop, namespace: %s, uid: uid-of-%[1]s}}"
	return parseObject(fmt.Sprintf(text, namespace))
}

func newMR(service, kind string) *structpb.Struct {
	const text = "{apiVersion: %s.aws.m.upbound.io/v1beta1, kind: %s, spec: {forProvider: {region: eu-west-1}}}"
	return parseObject(fmt.Sprintf(text, service, kind))
}

// newManager is an MR that has vpc-1.
func newManager(name string) *structpb.Struct {
	mr := newMR("ec2", "VPC")
	put(mr, "{namespace: team-a, name: "+name+"}", "metadata")
	annotate(mr, stored.AnnotationExternalName, "vpc-1")
	return mr
}

type awsTags map[string]string

func (t awsTags) moveTo(namespace string) {
	t[stored.TagNamespace], t[stored.TagOwner] = namespace, "xnetwork.example.org:"+namespace+"/shop"
}

func (t awsTags) keepOnlyProviders() {
	maps.DeleteFunc(t, func(key, _ string) bool { return stored.IsOwn(key) })
}

// add puts a resource on AWS as the first XR left it.
func (s *site) add(arn, kind, key, id string) awsTags {
	tags := awsTags{
		stored.TagKind: kind + ".aws.m.upbound.io", stored.TagName: "shop-old", stored.TagExternalName: id,
		stored.TagScope: "prod", stored.TagResource: kind + "/" + key,
	}
	tags.moveTo("team-a")
	s.aws.Resources = append(s.aws.Resources, fake.Resource{ARN: arn, Region: "eu-west-1", Tags: tags})
	return tags
}

func (s *site) addVPC(id string) awsTags { return s.add(vpcARNPrefix+id, "vpc.ec2", "vpc", id) }

// addHandMadeVPC has none of Crossplane's tags.
func (s *site) addHandMadeVPC(id, name string) awsTags {
	tags := s.addVPC(id)
	clear(tags)
	tags["Name"] = name
	return tags
}

// onAWS finds a resource by the end of its ARN.
func (s *site) onAWS(id string) *fake.Resource {
	return &s.aws.Resources[slices.IndexFunc(s.aws.Resources, func(r fake.Resource) bool { return strings.HasSuffix(r.ARN, id) })]
}

func (s *site) setProviderConfig(roleARN string) {
	const text = "{apiVersion: aws.m.upbound.io/v1beta1, kind: ClusterProviderConfig, metadata: {name: default}, " +
		"spec: {assumeRoleChain: [{roleARN: %q}]}}"
	s.cluster = []*structpb.Struct{parseObject(fmt.Sprintf(text, roleARN))}
}

func (s *site) setCredential(name, key, file string) {
	data := &fnv1.CredentialData{Data: map[string][]byte{key: []byte(file)}}
	s.credentials[name] = &fnv1.Credentials{Source: &fnv1.Credentials_CredentialData{CredentialData: data}}
}

// externalNames are by key. An empty one is a new resource.
type externalNames map[string]string

// reconcile returns no names with a refusal.
func (s *site) reconcile(xr *structpb.Struct, observed map[string]*structpb.Struct) (names externalNames, refusal string) {
	resources := func(objects map[string]*structpb.Struct) map[string]*fnv1.Resource {
		out := map[string]*fnv1.Resource{}
		for key, o := range objects {
			out[key] = &fnv1.Resource{Resource: o}
		}
		return out
	}
	options := testOptions(fake.New(s.aws))
	options.RehearseEvery = 0
	rsp := run(New(options), &fnv1.RunFunctionRequest{
		Input:       s.input,
		Credentials: s.credentials,
		Observed:    &fnv1.State{Composite: &fnv1.Resource{Resource: xr}, Resources: resources(observed)},
		Desired:     &fnv1.State{Resources: resources(s.desired)},
	}, s.cluster...)
	if refusal = fatalMessage(rsp); refusal != "" {
		return nil, refusal
	}
	names = externalNames{}
	for key, mr := range desiredOf(rsp) {
		names[key] = mr.externalName()
	}
	return names, ""
}

// composition is all that the XRs share, but for allowOverrides, which changes nothing for an XR with no annotation.
func (s *site) composition() string {
	input := s.input.AsMap()
	delete(input, "allowOverrides")
	text, _ := yaml.Marshal([]any{input, s.desired, s.credentials})
	return string(text)
}
