package liveness

import (
	"context"
	"strings"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"

	"function-aws-importer/function/aws"
)

// EC2 allows 20 calls a second. Half of that keeps up with the lookups, and the burst serves an XR of many kinds at once.
var ec2Service = service{name: "ec2", rate: 10, burst: 12}

var (
	vpcs               = &operation{service: ec2Service, action: "DescribeVpcs", fetch: describeVpcs}
	subnets            = &operation{service: ec2Service, action: "DescribeSubnets", fetch: describeSubnets}
	securityGroups     = &operation{service: ec2Service, action: "DescribeSecurityGroups", fetch: describeSecurityGroups}
	securityGroupRules = &operation{service: ec2Service, action: "DescribeSecurityGroupRules", fetch: describeSecurityGroupRules}
	routeTables        = &operation{service: ec2Service, action: "DescribeRouteTables", fetch: describeRouteTables}
	internetGateways   = &operation{service: ec2Service, action: "DescribeInternetGateways", fetch: describeInternetGateways}
	natGateways        = &operation{service: ec2Service, action: "DescribeNatGateways", fetch: describeNatGateways}
	addresses          = &operation{service: ec2Service, action: "DescribeAddresses", fetch: describeAddresses}
	instances          = &operation{service: ec2Service, action: "DescribeInstances", fetch: describeInstances}
	volumes            = &operation{service: ec2Service, action: "DescribeVolumes", fetch: describeVolumes}
	vpcEndpoints       = &operation{service: ec2Service, action: "DescribeVpcEndpoints", fetch: describeVpcEndpoints}
	// There is no filter on a launch template's id, and one dead id fails a list of them.
	launchTemplates = &operation{
		service: ec2Service,
		action:  "DescribeLaunchTemplates",
		form:    whole,
		fetch:   describeLaunchTemplates,
	}
)

func (r request) filter(name string) []types.Filter {
	return []types.Filter{{Name: &name, Values: r.ids}}
}

// ec2State is Gone for the states from which nothing comes back. VPC endpoints' come in either case.
func ec2State[S ~string](state S) State {
	switch strings.ToLower(string(state)) {
	case "deleting", "deleted", "shutting-down", "terminated":
		return Gone
	}
	return Alive
}

func describeVpcs(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeVpcsInput{Filters: r.filter("vpc-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeVpcs(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.Vpcs, out.NextToken, func(v types.Vpc) (*string, State) {
		return v.VpcId, ec2State(v.State)
	})
}

func describeSubnets(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeSubnetsInput{Filters: r.filter("subnet-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeSubnets(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.Subnets, out.NextToken, func(v types.Subnet) (*string, State) {
		return v.SubnetId, ec2State(v.State)
	})
}

func describeSecurityGroups(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeSecurityGroupsInput{Filters: r.filter("group-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeSecurityGroups(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.SecurityGroups, out.NextToken, func(v types.SecurityGroup) (*string, State) {
		return v.GroupId, Alive
	})
}

func describeSecurityGroupRules(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeSecurityGroupRulesInput{Filters: r.filter("security-group-rule-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeSecurityGroupRules(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.SecurityGroupRules, out.NextToken, func(v types.SecurityGroupRule) (*string, State) {
		return v.SecurityGroupRuleId, Alive
	})
}

func describeRouteTables(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeRouteTablesInput{Filters: r.filter("route-table-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeRouteTables(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.RouteTables, out.NextToken, func(v types.RouteTable) (*string, State) {
		return v.RouteTableId, Alive
	})
}

func describeInternetGateways(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeInternetGatewaysInput{Filters: r.filter("internet-gateway-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeInternetGateways(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.InternetGateways, out.NextToken, func(v types.InternetGateway) (*string, State) {
		return v.InternetGatewayId, Alive
	})
}

func describeNatGateways(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeNatGatewaysInput{Filter: r.filter("nat-gateway-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeNatGateways(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.NatGateways, out.NextToken, func(v types.NatGateway) (*string, State) {
		// EC2 deletes a failed one by itself.
		if v.State == types.NatGatewayStateFailed {
			return v.NatGatewayId, Gone
		}
		return v.NatGatewayId, ec2State(v.State)
	})
}

func describeAddresses(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeAddressesInput{Filters: r.filter("allocation-id")}
	out, err := ec2.NewFromConfig(cfg).DescribeAddresses(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.Addresses, nil, func(v types.Address) (*string, State) {
		return v.AllocationId, Alive
	})
}

func describeInstances(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeInstancesInput{Filters: r.filter("instance-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeInstances(ctx, in)
	if err != nil {
		return page{}, err
	}
	if out.Reservations == nil {
		return page{}, aws.ErrUnreadable
	}
	all := []types.Instance{}
	for _, reservation := range out.Reservations {
		if reservation.Instances == nil {
			return page{}, aws.ErrUnreadable
		}
		all = append(all, reservation.Instances...)
	}
	return pageOf(all, out.NextToken, func(v types.Instance) (*string, State) {
		if v.State == nil {
			return v.InstanceId, Unknown
		}
		return v.InstanceId, ec2State(v.State.Name)
	})
}

func describeVolumes(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeVolumesInput{Filters: r.filter("volume-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeVolumes(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.Volumes, out.NextToken, func(v types.Volume) (*string, State) {
		return v.VolumeId, ec2State(v.State)
	})
}

func describeVpcEndpoints(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeVpcEndpointsInput{Filters: r.filter("vpc-endpoint-id"), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeVpcEndpoints(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.VpcEndpoints, out.NextToken, func(v types.VpcEndpoint) (*string, State) {
		return v.VpcEndpointId, ec2State(v.State)
	})
}

func describeLaunchTemplates(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	in := &ec2.DescribeLaunchTemplatesInput{MaxResults: sdk.Int32(200), NextToken: r.token}
	out, err := ec2.NewFromConfig(cfg).DescribeLaunchTemplates(ctx, in)
	if err != nil {
		return page{}, err
	}
	return pageOf(out.LaunchTemplates, out.NextToken, func(v types.LaunchTemplate) (*string, State) {
		return v.LaunchTemplateId, Alive
	})
}
