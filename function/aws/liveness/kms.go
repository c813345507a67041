package liveness

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/kms/types"

	"function-aws-importer/function/aws"
)

var keys = &operation{
	service:  service{name: "kms", rate: 50, burst: 20},
	action:   "DescribeKey",
	form:     single,
	fetch:    describeKey,
	notFound: "NotFoundException",
	rescue:   "aws kms cancel-key-deletion --key-id",
}

func describeKey(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	out, err := kms.NewFromConfig(cfg).DescribeKey(ctx, &kms.DescribeKeyInput{KeyId: &r.ids[0]})
	if err != nil {
		return page{}, err
	}
	if out.KeyMetadata == nil || out.KeyMetadata.KeyState == "" {
		return page{}, aws.ErrUnreadable
	}
	switch out.KeyMetadata.KeyState {
	case types.KeyStatePendingDeletion, types.KeyStatePendingReplicaDeletion:
		return r.only(AwaitsDeletion), nil
	default:
		return r.only(Alive), nil
	}
}
