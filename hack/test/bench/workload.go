package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"strings"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/aws/fake"
)

const (
	awsQuota   = 15
	awsLatency = 50 * time.Millisecond
	// defaultRate is the function's --rate.
	defaultRate = 10
	region      = "eu-west-1"

	scopedInput   = `{"scope": "prod"}`
	filteredInput = `{"scope": "prod", "tagFilters": [{"key": "Tenant", "strategy": "valuePath", "valuePath": "spec.tenant"}]}`
)

// observedMR is a settled Subnet of about 6 KB, with managedFields as the API server keeps them.
//
//go:embed mr.json
var observedMR string

// A kind's arn is a format for the account and the id.
type kind struct{ name, service, arn string }

var subnet = kind{"Subnet", "ec2", "arn:aws:ec2:eu-west-1:%s:subnet/%s"}

// An mr is one resource of one XR.
type mr struct {
	kind                         kind
	xr, namespace, key, name, id string
	isGenerated                  bool
	// isNew means that AWS doesn't have it.
	isNew           bool
	config, account string
	annotations     map[string]string
	// moreSpec is further JSON for forProvider, with a comma at its end.
	moreSpec string
	// tagChanges apply to its tags on AWS. An empty value removes the tag.
	tagChanges map[string]string
}

// An xr is what Crossplane sends for one composite resource.
type xr struct {
	name, namespace, input string
	annotations            map[string]string
	desired, observed      []mr
	// hasOnlyKeys means that its ProviderConfigs show no account.
	hasOnlyKeys bool
}

// network is an XR of subnets with fixed names, whose MRs are lost.
func network(number, size int) xr {
	x := xr{name: fmt.Sprint("net-", number), input: scopedInput}
	for i := range size {
		x.desired = append(x.desired, mr{
			kind: subnet, xr: x.name, key: fmt.Sprint("subnet-", i), config: "default", account: fake.DefaultAccount,
			name: fmt.Sprintf("%s-%012x", x.name, i), id: fmt.Sprintf("subnet-%09d%08d", number, i),
		})
	}
	return x
}

// networks numbers them from first on, and applies the changes to each.
func networks(first, count, size int, changes ...func(*xr)) []xr {
	xrs := make([]xr, count)
	for i := range xrs {
		xrs[i] = network(first+i, size)
		for _, change := range changes {
			change(&xrs[i])
		}
	}
	return xrs
}

// each makes a change to an XR from one to its resources.
func each(change func(i int, r *mr)) func(*xr) {
	return func(x *xr) {
		for i := range x.desired {
			change(i, &x.desired[i])
		}
	}
}

var (
	generatedNames = each(func(_ int, r *mr) { r.isGenerated = true })
	notOnAWS       = each(func(_ int, r *mr) { r.isNew = true })
)

func filteredByTenant(x *xr) { x.input = filteredInput }

func withOnlyKeys(x *xr) { x.hasOnlyKeys = true }

func settled(x *xr) { x.observed = x.desired }

// inOwnNamespace gives the XR and its MRs the names that they have in every other namespace.
func inOwnNamespace(x *xr) {
	x.namespace, x.name = x.name, "net"
	each(func(_ int, r *mr) { r.namespace, r.xr, r.name = x.namespace, x.name, r.key })(x)
}

func (r mr) group() string {
	if r.namespace != "" {
		return r.kind.service + ".aws.m.upbound.io"
	}
	return r.kind.service + ".aws.upbound.io"
}

// resourceID is its crossplane-resource.
func (r mr) resourceID() string {
	return strings.ToLower(r.kind.name) + "." + r.kind.service + "/" + r.key
}

func (r mr) onAWS() fake.Resource {
	tags := map[string]string{
		"Tenant":                    r.xr,
		"crossplane-name":           r.name,
		"crossplane-kind":           strings.ToLower(r.kind.name) + "." + r.group(),
		"crossplane-providerconfig": r.config,
		"crossplane-external-name":  r.id,
		"crossplane-namespace":      r.namespace,
		"crossplane-scope":          "prod",
		"crossplane-owner":          "xnetwork.example.org:" + path.Join(r.namespace, r.xr),
		"crossplane-resource":       r.resourceID(),
	}
	maps.Copy(tags, r.tagChanges)
	maps.DeleteFunc(tags, func(_, value string) bool { return value == "" })
	return fake.Resource{ARN: fmt.Sprintf(r.kind.arn, r.account, r.id), Tags: tags}
}

// holdings are what AWS lists for the XRs.
func holdings(xrs ...xr) (resources []fake.Resource) {
	for _, x := range xrs {
		for _, r := range x.desired {
			if !r.isNew && r.kind.arn != "" {
				resources = append(resources, r.onAWS())
			}
		}
	}
	return resources
}

// slowAWS has the real one's quota, and some latency.
func slowAWS(resources []fake.Resource) *fake.AWS {
	fixture := fake.Fixture{Quota: awsQuota, Resources: resources}
	fixture.Latency.Duration = awsLatency
	return fake.New(fixture)
}

func (r mr) observed() string {
	generateName, arn := "", ""
	if r.isGenerated {
		generateName = r.xr + "-"
	}
	if r.kind.arn != "" {
		arn = r.onAWS().ARN
	}
	return strings.NewReplacer(
		`"kind": "Subnet"`, fmt.Sprintf(`"kind": %q`, r.kind.name), "ec2.aws.upbound.io/", r.group()+"/",
		"$NAME", r.name, "$GENERATE", generateName, "$XR", r.xr, "$KEY", r.key, "$ID", r.id, "$ARN", arn,
		`"$TAGS"`, toJSON(r.onAWS().Tags),
	).Replace(observedMR)
}

func (r mr) desired() string {
	name, config := r.name, fmt.Sprintf(`{"name": %q}`, r.config)
	if r.isGenerated {
		name = ""
	}
	if r.namespace != "" {
		config = fmt.Sprintf(`{"name": %q, "kind": "ClusterProviderConfig"}`, r.config)
	}
	return fmt.Sprintf(`{"apiVersion": "%s/v1beta1", "kind": %q, "metadata": {"name": %q, "annotations": %s},
		"spec": {"deletionPolicy": "Orphan", "providerConfigRef": %s, "forProvider": {%s
			"region": "eu-west-1", "availabilityZone": "eu-west-1a", "cidrBlock": "10.0.0.0/24", "mapPublicIpOnLaunch": false,
			"vpcIdSelector": {"matchControllerRef": true}, "tags": {"Tenant": %q}}}}`,
		r.group(), r.kind.name, name, toJSON(r.annotations), config, r.moreSpec, r.xr)
}

func (x xr) request() *fnv1.RunFunctionRequest {
	composite := parse(fmt.Sprintf(`{"apiVersion": "example.org/v1", "kind": "XNetwork", "spec": {"tenant": %[1]q},
		"metadata": {"name": %[1]q, "namespace": %[2]q, "uid": "uid-%[3]s", "annotations": %[4]s}}`,
		x.name, x.namespace, cmp.Or(x.namespace, x.name), toJSON(x.annotations)))
	req := &fnv1.RunFunctionRequest{
		Meta:     &fnv1.RequestMeta{Capabilities: []fnv1.Capability{fnv1.Capability_CAPABILITY_REQUIRED_RESOURCES}},
		Input:    parse(x.input),
		Observed: &fnv1.State{Resources: map[string]*fnv1.Resource{}, Composite: &fnv1.Resource{Resource: composite}},
		Desired:  &fnv1.State{Resources: map[string]*fnv1.Resource{}},
	}
	for _, r := range x.desired {
		req.Desired.Resources[r.key] = &fnv1.Resource{Resource: parse(r.desired())}
	}
	for _, r := range x.observed {
		req.Observed.Resources[r.key] = &fnv1.Resource{Resource: parse(r.observed())}
	}
	return req
}

// check fails unless each resource that AWS has got its own id, and each new one none.
func (x xr) check(rsp *fnv1.RunFunctionResponse) error {
	for _, r := range x.desired {
		metadata := rsp.GetDesired().GetResources()[r.key].GetResource().GetFields()["metadata"].GetStructValue()
		got := metadata.GetFields()["annotations"].GetStructValue().GetFields()["crossplane.io/external-name"].GetStringValue()
		if metadata == nil || r.isNew && got != "" || !r.isNew && got != r.id {
			return fmt.Errorf("%s of %s has the external name %q: %.500v", r.key, x.name, got, fmt.Sprint(rsp.GetResults()))
		}
	}
	return nil
}

func toJSON(texts map[string]string) string {
	if texts == nil {
		return "{}"
	}
	text, _ := json.Marshal(texts) // Strings can't fail.
	return string(text)
}

func parse(text string) *structpb.Struct {
	s := &structpb.Struct{}
	if err := s.UnmarshalJSON([]byte(text)); err != nil {
		panic(err) // Only this program's templates come here.
	}
	return s
}
