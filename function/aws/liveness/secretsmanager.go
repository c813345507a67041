package liveness

import (
	"context"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/secretsmanager"

	"function-aws-importer/function/aws"
)

var secrets = &operation{
	service:  service{name: "secretsmanager", rate: 50, burst: 20},
	action:   "DescribeSecret",
	form:     single,
	fetch:    describeSecret,
	notFound: "ResourceNotFoundException",
	rescue:   "aws secretsmanager restore-secret --secret-id",
}

// describeSecret never gets the secret's value.
func describeSecret(ctx context.Context, cfg sdk.Config, r request) (page, error) {
	out, err := secretsmanager.NewFromConfig(cfg).DescribeSecret(ctx, &secretsmanager.DescribeSecretInput{SecretId: &r.ids[0]})
	switch {
	case err != nil:
		return page{}, err
	case sdk.ToString(out.ARN) == "":
		return page{}, aws.ErrUnreadable
	case out.DeletedDate != nil:
		return r.only(AwaitsDeletion), nil
	}
	return r.only(Alive), nil
}
