package main

import (
	"fmt"
	"slices"
	"strings"
)

const resourcesPerRole = 50

// A kind with no arn is one that AWS doesn't list.
var (
	association = kind{"RouteTableAssociation", "ec2", ""}
	table       = kind{"Table", "dynamodb", "arn:aws:dynamodb:eu-west-1:%s:table/%s"}
	peering     = kind{"VPCPeeringConnection", "ec2", "arn:aws:ec2:eu-west-1:%s:vpc-peering-connection/%s"}
	accepter    = kind{"VPCPeeringConnectionAccepter", "ec2", ""}
)

// A route changes an XR of lost subnets with fixed names so that it is decided in another way.
type route struct {
	name    string
	changes []func(*xr)
	// afterwards is applied once AWS has the XR's resources.
	afterwards func(*xr)
}

var routes = []route{
	{name: "known", afterwards: settled},
	{name: "new", changes: []func(*xr){notOnAWS}},
	{name: "by owner and name"},
	{name: "by owner", changes: []func(*xr){generatedNames}},
	{name: "by name", changes: []func(*xr){withoutTags("scope"), withInput(`{}`)}},
	{name: "by id", changes: []func(*xr){namedByID, withoutTags("name", "kind", "owner")}},
	{name: "by record", changes: []func(*xr){halfRecorded}},
	{name: "by record, in a later stage", changes: []func(*xr){halfRecorded}, afterwards: withoutCarriers},
	{name: "known, with records", changes: []func(*xr){halfRecorded}, afterwards: settled},
	{
		name:    "new, with SSM carriers",
		changes: []func(*xr){allRecorded, notOnAWS, withInput(`{"scope": "prod", "carrier": "SSMParameter"}`)},
	},
	{name: "pairs", changes: []func(*xr){paired}},
	{name: "known, in pairs", changes: []func(*xr){paired}, afterwards: settled},
	{name: "former-key", changes: []func(*xr){generatedNames, notListed}, afterwards: renamed},
	{name: "import", changes: []func(*xr){withoutTags("name", "owner"), imported}},
	{name: "adopt", changes: []func(*xr){withoutTags("name", "owner"), adopted}},
	{name: "lookupRole", changes: []func(*xr){ownProviderConfigs, withInput(`{"scope": "prod", "lookupRole": "importer"}`)}},
}

func withInput(input string) func(*xr) { return func(x *xr) { x.input = input } }

func withoutTags(names ...string) func(*xr) {
	return each(func(_ int, r *mr) {
		r.tagChanges = map[string]string{}
		for _, name := range names {
			r.tagChanges["crossplane-"+name] = ""
		}
	})
}

var (
	namedByID   = each(func(_ int, r *mr) { r.kind, r.id = table, r.name })
	allRecorded = each(func(_ int, r *mr) { r.kind = association })
	notListed   = each(func(_ int, r *mr) { r.kind.arn = "" })
	adopted     = each(func(_ int, r *mr) {
		r.tagChanges["Name"], r.annotations = r.name, annotation("adopt", "Name="+r.name)
	})
	ownProviderConfigs = each(func(i int, r *mr) {
		r.config, r.account = fmt.Sprint("config-", i), fmt.Sprintf("%012d", 1+i/resourcesPerRole)
	})
)

func annotation(name, value string) map[string]string {
	return map[string]string{"aws-importer.fn.wellhub.cloud/" + name: value}
}

func halfRecorded(x *xr) {
	for pair := range slices.Chunk(x.desired, 2) {
		carrier, recorded := &pair[0], &pair[1]
		recorded.kind = association
		carrier.tagChanges = map[string]string{"crossplane-child:" + recorded.resourceID(): recorded.id}
	}
}

func withoutCarriers(x *xr) {
	x.desired = slices.DeleteFunc(x.desired, func(r mr) bool { return r.kind == subnet })
}

func paired(x *xr) {
	for pair := range slices.Chunk(x.desired, 2) {
		pair[0].kind, pair[0].id = peering, strings.Replace(pair[0].id, "subnet", "pcx", 1)
		pair[1].kind, pair[1].id = accepter, pair[0].id
		pair[1].moreSpec = fmt.Sprintf(`"vpcPeeringConnectionIdRef": {"name": %q},`, pair[0].name)
	}
}

func renamed(x *xr) {
	x.observed = slices.Clone(x.desired)
	each(func(_ int, r *mr) { r.annotations, r.key = annotation("former-key", r.key), "new-"+r.key })(x)
}

func imported(x *xr) {
	var pairs []string
	for _, r := range x.desired {
		pairs = append(pairs, r.key+"="+r.id)
	}
	x.input, x.annotations = `{"scope": "prod", "allowOverrides": true}`, annotation("import", strings.Join(pairs, ","))
}
