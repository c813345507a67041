package tagging

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

const codeTokenExpired = "PaginationTokenExpiredException"

var (
	errEndless    = errors.New("endless listing")
	errPageLimit  = errors.New("too many pages")
	errUnreadable = errors.New("unreadable answer")
	errPanic      = errors.New("panic")
)

// A result is how one call ended, and the label of its metric.
type result string

const (
	succeeded result = "success"
	throttled result = "throttled"
	stalled   result = "stalled"
	denied    result = "denied"
	rejected  result = "rejected"
	failed    result = "failed"
	cancelled result = "cancelled"
)

// A CredentialsError means that a call could not be signed.
type CredentialsError struct {
	// RoleARN is the role that could not be assumed; empty if there was nothing to start from.
	RoleARN string
	Err     error
}

func (e *CredentialsError) Error() string { return "cannot get credentials: " + e.Err.Error() }
func (e *CredentialsError) Unwrap() error { return e.Err }

// hasSource reports whether something that should give credentials was called.
// The SDK tries the instance metadata service last, when nothing is set up.
func (e *CredentialsError) hasSource() bool {
	call, ok := errors.AsType[*smithy.OperationError](e.Err)
	return ok && call.ServiceID != "ec2imds"
}

// errorCode is empty if no error came back over HTTP.
func errorCode(err error) string {
	if apiErr, ok := errors.AsType[smithy.APIError](err); ok && apiErr.ErrorCode() != "UnknownError" {
		return apiErr.ErrorCode()
	}
	if status := httpStatus(err); status >= http.StatusMultipleChoices {
		return fmt.Sprint("HTTP ", status)
	}
	return ""
}

// isExpired covers STS's ExpiredToken and the Tagging API's ExpiredTokenException.
func isExpired(err error) bool { return strings.HasPrefix(errorCode(err), "ExpiredToken") }

// isAboutValues reports whether AWS rejected what was asked, and not who asked.
func isAboutValues(err error) bool {
	_, unsigned := errors.AsType[*CredentialsError](err)
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(errorCode(err), prefix) }
	return !unsigned && slices.ContainsFunc([]string{"InvalidParameter", "Validation", "Serialization", "HTTP 413"}, hasPrefix)
}

// isDeniedByOrganization goes by AWS's message, since the code is that of any denial.
func isDeniedByOrganization(err error) bool {
	apiErr, ok := errors.AsType[smithy.APIError](err)
	return ok && strings.Contains(apiErr.ErrorMessage(), "service control policy")
}

// isFIPSHost reports whether the host that the SDK makes up under AWS_USE_FIPS_ENDPOINT doesn't exist.
func isFIPSHost(err error) bool {
	dns, ok := errors.AsType[*net.DNSError](err)
	return ok && dns.IsNotFound && strings.HasPrefix(dns.Name, "tagging-fips.")
}

func httpStatus(err error) int {
	if response, ok := errors.AsType[*smithyhttp.ResponseError](err); ok {
		return response.HTTPStatusCode()
	}
	return 0
}

func classify(err error) result {
	code, status := errorCode(err), httpStatus(err)
	_, throttle := retry.DefaultThrottleErrorCodes[code]
	credentials, _ := errors.AsType[*CredentialsError](err)
	switch {
	case err == nil:
		return succeeded
	case throttle, status == http.StatusTooManyRequests:
		return throttled
	case credentials != nil && credentials.RoleARN == "" && code == "":
		return failed
	case errors.Is(err, context.DeadlineExceeded), strings.HasPrefix(code, "RequestTimeout"):
		return stalled
	case errors.Is(err, context.Canceled):
		return cancelled
	case strings.HasPrefix(code, "AccessDenied"):
		return denied
	case code == "",
		strings.HasPrefix(code, "Internal"),
		code == "IDPCommunicationError",
		status >= http.StatusInternalServerError:
		return failed
	}
	return rejected
}
