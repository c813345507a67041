package liveness

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/route53/types"
)

var hostedZones = &api{
	// Route 53 allows an account five calls a second, of any kind.
	service: service{name: "route53", rate: 4, burst: 1, global: true},
	action:  "ListHostedZones",
	form:    whole,
	fetch:   listHostedZones,
}

func listHostedZones(ctx context.Context, cfg aws.Config, r request) (page, error) {
	out, err := route53.NewFromConfig(cfg).ListHostedZones(ctx, &route53.ListHostedZonesInput{Marker: r.token})
	if err != nil {
		return page{}, err
	}
	// MaxItems is in every answer, and comes last.
	if out.MaxItems == nil || out.IsTruncated && aws.ToString(out.NextMarker) == "" {
		return page{}, errUnreadable
	}
	return pageOf(out.HostedZones, out.NextMarker, func(zone types.HostedZone) (*string, State) {
		return aws.String(strings.TrimPrefix(aws.ToString(zone.Id), "/hostedzone/")), Alive
	})
}
