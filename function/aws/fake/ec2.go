package fake

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"strconv"
	"strings"
)

const maxFilterValues = 200

// An ec2List is one Describe action. Its item is a format for the id and, if it has an alive state, the state.
type ec2List struct{ resourceType, filter, set, item, alive string }

var ec2Lists = map[string]ec2List{
	"DescribeVpcs":           {"vpc", "vpc-id", "vpcSet", "<vpcId>%s</vpcId><state>%s</state>", "available"},
	"DescribeSubnets":        {"subnet", "subnet-id", "subnetSet", "<subnetId>%s</subnetId><state>%s</state>", "available"},
	"DescribeVolumes":        {"volume", "volume-id", "volumeSet", "<volumeId>%s</volumeId><status>%s</status>", "available"},
	"DescribeSecurityGroups": {"security-group", "group-id", "securityGroupInfo", "<groupId>%s</groupId>", ""},
	"DescribeRouteTables":    {"route-table", "route-table-id", "routeTableSet", "<routeTableId>%s</routeTableId>", ""},
	"DescribeAddresses":      {"elastic-ip", "allocation-id", "addressesSet", "<allocationId>%s</allocationId>", ""},
	"DescribeSecurityGroupRules": {
		"security-group-rule", "security-group-rule-id", "securityGroupRuleSet",
		"<securityGroupRuleId>%s</securityGroupRuleId>", "",
	},
	"DescribeInternetGateways": {
		"internet-gateway", "internet-gateway-id", "internetGatewaySet",
		"<internetGatewayId>%s</internetGatewayId>", "",
	},
	"DescribeNatGateways": {
		"natgateway", "nat-gateway-id", "natGatewaySet",
		"<natGatewayId>%s</natGatewayId><state>%s</state>", "available",
	},
	"DescribeInstances": {
		"instance", "instance-id", "reservationSet",
		"<instancesSet><item><instanceId>%s</instanceId><instanceState><name>%s</name></instanceState></item></instancesSet>",
		"running",
	},
	"DescribeVpcEndpoints": {
		"vpc-endpoint", "vpc-endpoint-id", "vpcEndpointSet",
		"<vpcEndpointId>%s</vpcEndpointId><state>%s</state>", "available",
	},
	"DescribeLaunchTemplates": {
		"launch-template", "", "launchTemplates",
		"<launchTemplateId>%s</launchTemplateId>", "",
	},
}

// readEC2 knows one filter for each action: that on the id.
func readEC2(r *http.Request, at place) (question, bool) {
	q := question{action: r.FormValue("Action"), token: r.FormValue("NextToken"), pageSize: 1000}
	list, ok := ec2Lists[q.action]
	wanted := map[string]bool{}
	for i := 1; r.Form.Has(fmt.Sprint("Filter.1.Value.", i)); i++ {
		id := r.FormValue(fmt.Sprint("Filter.1.Value.", i))
		q.ids, wanted[id] = append(q.ids, id), true
	}
	filter := r.FormValue("Filter.1.Name")
	switch {
	case filter != "" && filter != list.filter, r.Form.Has("Filter.2.Name"):
		q.invalid = "InvalidParameterValue"
	case len(q.ids) > maxFilterValues:
		q.invalid = "FilterLimitExceeded"
	}
	if size, err := strconv.Atoi(r.FormValue("MaxResults")); err == nil {
		q.pageSize = size
	}
	if q.action == "DescribeAddresses" {
		q.pageSize = 0
	}
	q.matches = func(r Resource) bool {
		return (filter == "" || wanted[r.id()]) && r.Region == at.region && r.is("ec2", list.resourceType) &&
			(list.alive != "" || !r.isDeleted())
	}
	q.write = func(found []Resource, next string) string {
		return element(q.action+"Response", list.items(found)+optional("nextToken", next))
	}
	return q, ok
}

func (l ec2List) items(found []Resource) string {
	var items strings.Builder
	for _, r := range found {
		if id := html.EscapeString(r.id()); l.alive == "" {
			items.WriteString(element("item", fmt.Sprintf(l.item, id)))
		} else {
			items.WriteString(element("item", fmt.Sprintf(l.item, id, cmp.Or(r.State, l.alive))))
		}
	}
	return element(l.set, items.String())
}

func writeEC2Error(w http.ResponseWriter, code string) {
	w.WriteHeader(statusOf(code))
	_, _ = fmt.Fprint(w, element("Response", element("Errors", errorElement(code))))
}
