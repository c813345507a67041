package liveness

import (
	"regexp"
	"strings"
)

// kinds is all that can be probed, by catalog.Kind.Name. Each operation's action is in example/install/iam/policy.json.
var kinds = map[string]kind{
	"zone.route53":                 {"hostedzone/", hostedZones},
	"key.kms":                      {"key/", keys},
	"externalkey.kms":              {"key/", keys},
	"replicakey.kms":               {"key/", keys},
	"replicaexternalkey.kms":       {"key/", keys},
	"secret.secretsmanager":        {"secret:", secrets},
	"vpc.ec2":                      {"vpc/", vpcs},
	"subnet.ec2":                   {"subnet/", subnets},
	"securitygroup.ec2":            {"security-group/", securityGroups},
	"securitygroupingressrule.ec2": {"security-group-rule/", securityGroupRules},
	"securitygroupegressrule.ec2":  {"security-group-rule/", securityGroupRules},
	"routetable.ec2":               {"route-table/", routeTables},
	"internetgateway.ec2":          {"internet-gateway/", internetGateways},
	"natgateway.ec2":               {"natgateway/", natGateways},
	"eip.ec2":                      {"elastic-ip/", addresses},
	"instance.ec2":                 {"instance/", instances},
	"ebsvolume.ec2":                {"volume/", volumes},
	"vpcendpoint.ec2":              {"vpc-endpoint/", vpcEndpoints},
	"launchtemplate.ec2":           {"launch-template/", launchTemplates},
}

type kind struct {
	// prefix comes before the id in the ARN.
	prefix    string
	operation *operation
}

var (
	// Nothing that a shell or an EC2 filter would interpret passes.
	arnShape = regexp.MustCompile(`^arn:aws[a-z-]*:([a-z0-9]+):([a-z0-9-]*):(\d*):([a-z-]+[/:])([\w/+=.@-]{1,600})$`)
	// A value that EC2 refuses would fail the other callers' probes too.
	plainID = regexp.MustCompile(`^[\w-]{1,128}$`)
)

// A target is a resource as its service knows it. Its account and region are empty if its ARN has none.
type target struct {
	operation           *operation
	id, account, region string
}

// ARNOf returns an ARN to probe for an external name that no listing gave. Check it with CanCheck.
func ARNOf(kindName, region, externalName string) string {
	k, known := kinds[kindName]
	if !known || strings.HasPrefix(externalName, "arn:") {
		return externalName
	}
	if k.operation == hostedZones {
		region = ""
	}
	return "arn:aws:" + k.operation.service.name + ":" + region + "::" + k.prefix + externalName
}

// CanCheck reports whether the kind can be probed, and the ARN has the kind's shape.
func CanCheck(kindName, arn string) bool {
	_, ok := targetOf(kindName, arn)
	return ok
}

func targetOf(kindName, arn string) (target, bool) {
	k, known := kinds[kindName]
	parts := arnShape.FindStringSubmatch(arn)
	if !known || parts == nil || parts[1] != k.operation.service.name || parts[4] != k.prefix {
		return target{}, false
	}
	t := target{operation: k.operation, region: parts[2], account: parts[3], id: parts[5]}
	if k.operation.form == single && t.account != "" {
		t.id = arn
	} else if !plainID.MatchString(t.id) {
		return target{}, false
	}
	return t, true
}
