package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"time"

	"function-aws-importer/function/tagging/fake"
)

const (
	smallXR, largeXR = 500, 5000
	maxGrowth        = 12
	scaleRounds      = 3
	resourcesPerRole = 50
)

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

func (b *bench) scale(ctx context.Context) error {
	for _, r := range routes {
		if !b.wants("scale/" + r.name) {
			continue
		}
		var small, large []time.Duration
		// The two take turns, so that a busy moment of the machine falls on both.
		for range scaleRounds {
			for size, costs := range map[int]*[]time.Duration{smallXR: &small, largeXR: &large} {
				cpu, err := r.cpuFor(ctx, b.function, size)
				if err != nil {
					return fmt.Errorf("%s: %w", r.name, err)
				}
				*costs = append(*costs, cpu)
			}
		}
		growth := float64(median(large)) / float64(median(small))
		b.report(growth <= maxGrowth, r.name, fmt.Sprintf("CPU %d ms for 5,000 resources, %.1f times the %d ms for 500",
			median(large).Milliseconds(), growth, median(small).Milliseconds()))
	}
	return nil
}

// cpuFor returns the cost of one reconcile. Each process handles as many resources, and no quota slows it.
func (r route) cpuFor(ctx context.Context, program string, size int) (time.Duration, error) {
	x := networks(0, 1, size, r.changes...)[0]
	fixture := fake.Fixture{Resources: holdings(x)}
	for i := range size / resourcesPerRole {
		fixture.Roles = append(fixture.Roles, fake.Role{ARN: fmt.Sprintf("arn:aws:iam::%012d:role/importer", 1+i)})
	}
	if r.afterwards != nil {
		r.afterwards(&x)
	}
	c, err := launch{program: program, args: []string{"--rate=1000", "--max-recv-message-size=64"}}.start(ctx, fake.New(fixture))
	if err != nil {
		return 0, err
	}
	defer c.stop()
	req, reconciles := x.request(), largeXR/size
	for range reconciles {
		if err := c.reconcile(ctx, x, req); err != nil {
			return 0, err
		}
	}
	state := c.Stop(syscall.SIGKILL)
	return (state.UserTime() + state.SystemTime()) / time.Duration(reconciles), nil
}
