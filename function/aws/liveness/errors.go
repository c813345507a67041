package liveness

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"function-aws-importer/function/aws/tagging"
)

// A result is how one call ended, and the label of its metric.
type result string

const (
	succeeded result = "success"
	throttled result = "throttled"
	stalled   result = "stalled"
	denied    result = "denied"
	failed    result = "failed"
	cancelled result = "cancelled"
)

// errorCode is the service's own. A source of credentials has the same codes, which say nothing of the resource.
func errorCode(err error) string {
	_, unsigned := errors.AsType[*tagging.CredentialsError](err)
	if apiErr, ok := errors.AsType[smithy.APIError](err); ok && !unsigned {
		return apiErr.ErrorCode()
	}
	return ""
}

// isAboutValues reports whether EC2 rejected one of the ids.
func isAboutValues(err error) bool {
	code := errorCode(err)
	return strings.HasPrefix(code, "InvalidParameter") || strings.HasSuffix(code, ".Malformed")
}

func classify(err error) result {
	code := errorCode(err)
	_, throttle := retry.DefaultThrottleErrorCodes[code]
	response, _ := errors.AsType[*smithyhttp.ResponseError](err)
	switch {
	case err == nil:
		return succeeded
	case errors.Is(err, context.DeadlineExceeded):
		return stalled
	case errors.Is(err, context.Canceled):
		return cancelled
	case throttle, response != nil && response.HTTPStatusCode() == http.StatusTooManyRequests:
		return throttled
	case strings.HasPrefix(code, "AccessDenied"), code == "UnauthorizedOperation":
		return denied
	}
	return failed
}
