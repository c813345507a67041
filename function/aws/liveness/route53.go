package liveness

import (
	"context"
	"strings"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/route53"
	"github.com/aws/aws-sdk-go-v2/service/route53/types"

	"function-aws-importer/function/aws"
)

var hostedZones = &operation{
	// Route 53 allows an account five calls a second, of any kind.
	service: service{name: "route53", rate: 4, burst: 1, global: true},
	action:  "ListHostedZones",
	form:    whole,
	fetch:   listHostedZones,
}

func listHostedZones(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	out, err := route53.NewFromConfig(cfg).ListHostedZones(ctx, &route53.ListHostedZonesInput{Marker: r.token})
	if err != nil {
		return page{}, err
	}
	// MaxItems is in every answer, and comes last.
	if out.MaxItems == nil || out.IsTruncated && sdk.ToString(out.NextMarker) == "" {
		return page{}, aws.ErrUnreadable
	}
	return pageOf(out.HostedZones, out.NextMarker, func(zone types.HostedZone) (*string, State) {
		return sdk.String(strings.TrimPrefix(sdk.ToString(zone.Id), "/hostedzone/")), Alive
	})
}
