package histories

import "slices"

// A kind is what the model knows by itself, so that a mistake in the catalog would show.
type kind struct {
	name, service string
	// arn is what comes between the account and the id. It is empty for a kind that AWS never lists.
	arn string
	id  idSource
	// global resources are listed in us-east-1.
	global, hasTags bool
	// deadState is what its service says after deletion. It is empty if the function doesn't ask that service.
	deadState string
	// parentField names what its ids are unique within, if that is not the region.
	parentField string
}

type idSource int

const (
	fromAWS idSource = iota
	fromName
	fromSpec
)

var (
	vpc   = &kind{name: "VPC", service: "ec2", arn: "vpc/", hasTags: true, deadState: "gone"}
	group = &kind{name: "SecurityGroup", service: "ec2", arn: "security-group/", hasTags: true, deadState: "gone"}
	zone  = &kind{name: "Zone", service: "route53", arn: "hostedzone/", hasTags: true, global: true, deadState: "gone"}
	key   = &kind{name: "Key", service: "kms", arn: "key/", hasTags: true, deadState: "PendingDeletion"}

	gateway   = &kind{name: "TransitGateway", service: "ec2", arn: "transit-gateway/", hasTags: true}
	ipSet     = &kind{name: "IPSet", service: "wafv2", arn: "regional/ipset/main/", hasTags: true}
	table     = &kind{name: "Table", service: "dynamodb", arn: "table/", hasTags: true, id: fromName}
	database  = &kind{name: "Cluster", service: "rds", arn: "cluster:", hasTags: true, id: fromName}
	parameter = &kind{name: "Parameter", service: "ssm", arn: "parameter/", hasTags: true, id: fromName}

	role  = &kind{name: "Role", service: "iam", hasTags: true, global: true, id: fromName}
	rule  = &kind{name: "SecurityGroupRule", service: "ec2"}
	route = &kind{name: "Route", service: "ec2", id: fromSpec}

	permission = &kind{name: "Permission", service: "lambda", parentField: "functionName"}
	eventRule  = &kind{
		name:        "Rule",
		service:     "cloudwatchevents",
		arn:         "rule/",
		hasTags:     true,
		id:          fromName,
		parentField: "eventBusName",
	}

	kinds = []*kind{vpc, group, zone, key, gateway, ipSet, table, database, parameter, role, rule, route, permission, eventRule}
)

func kindNamed(name string) *kind {
	return kinds[slices.IndexFunc(kinds, func(k *kind) bool { return k.name == name })]
}

func (k *kind) apiGroup(namespaced bool) string {
	if namespaced {
		return k.service + ".aws.m.upbound.io"
	}
	return k.service + ".aws.upbound.io"
}

// An address is one resource on AWS. A global one has no region.
type address struct {
	kind                *kind
	account, region, id string
	parent              string
}

func (a address) arn() string {
	if a.kind.arn == "" {
		return ""
	}
	place := a.region + ":" + a.account
	if a.kind.global {
		place = ":"
	}
	if a.kind == eventRule {
		return "arn:aws:events:" + place + ":" + a.kind.arn + a.parent + "/" + a.id
	}
	return "arn:aws:" + a.kind.service + ":" + place + ":" + a.kind.arn + a.id
}
