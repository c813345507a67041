package aws

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

// ErrUnreadable is for an answer that lacks what AWS always sends. The SDK takes an empty
// body for a success, and an empty list would mean that a resource doesn't exist.
var ErrUnreadable = errors.New("empty or unreadable answer")

// A Result is how one call ended. It decides whether the call is retried, and labels the call's metric.
type Result string

const (
	// CallSucceeded means that AWS gave a usable answer.
	CallSucceeded Result = "success"
	// CallThrottled means that a quota is used up.
	CallThrottled Result = "throttled"
	// CallStalled means that no answer came in time.
	CallStalled Result = "stalled"
	// CallFailed is a fault of the server or the network, or an unreadable answer.
	CallFailed Result = "failed"
	// CallCancelled means that nobody waited for the answer any more.
	CallCancelled Result = "cancelled"
	// CallDenied means that a policy forbids the call.
	CallDenied Result = "denied"
	// CallRejected is any other refusal, such as of a bad value or of invalid credentials.
	CallRejected Result = "rejected"
)

// Classify reads the error of a call to any of AWS's services.
func Classify(err error) Result {
	code, status := ErrorCode(err), httpStatus(err)
	_, isThrottle := retry.DefaultThrottleErrorCodes[code]
	credentials, isUnsigned := errors.AsType[*CredentialsError](err)
	switch {
	case err == nil:
		return CallSucceeded
	case isThrottle, status == http.StatusTooManyRequests:
		return CallThrottled
	case isUnsigned && credentials.RoleARN == "" && code == "":
		// With no credentials set up, the SDK's search ends in a timeout, which must not be retried like a stall.
		return CallFailed
	case errors.Is(err, context.DeadlineExceeded), strings.HasPrefix(code, "RequestTimeout"):
		return CallStalled
	case errors.Is(err, context.Canceled):
		return CallCancelled
	case strings.HasPrefix(code, "AccessDenied"), code == "UnauthorizedOperation":
		return CallDenied
	case code == "", strings.HasPrefix(code, "Internal"), code == "IDPCommunicationError":
		return CallFailed
	case status >= http.StatusInternalServerError:
		return CallFailed
	case strings.HasPrefix(code, "HTTP ") && !IsAboutValues(err):
		// AWS gives each of its errors a code, so this page is a proxy's.
		return CallFailed
	}
	return CallRejected
}

// A Failure says what a caller can expect from asking again. The empty Failure means that nothing failed.
type Failure string

const (
	// Passing trouble may be over at the next attempt: throttling, a timeout, a fault of the server or the network.
	Passing Failure = "passing"
	// Denial means that the service forbids the action to this identity, which a permission would mend.
	Denial Failure = "denial"
	// Lasting is any other failure that stays until the setup changes: a rejected value, or no valid credentials.
	Lasting Failure = "lasting"
)

// FailureOf sorts the results of Classify into the three failures. An error that AWS didn't send counts as Passing.
func FailureOf(err error) Failure {
	result := Classify(err)
	credentials, isUnsigned := errors.AsType[*CredentialsError](err)
	switch {
	case result == CallSucceeded:
		return ""
	case IsPageTokenExpired(err):
		return Passing
	case result == CallDenied && !isUnsigned:
		return Denial
	case result == CallDenied, result == CallRejected:
		// If a role can't be assumed, no permission for the action would help.
		return Lasting
	case result == CallFailed && isUnsigned && ErrorCode(err) == "" && !credentials.hasSource():
		return Lasting
	}
	return Passing
}

// ErrorCode returns AWS's code, or else the HTTP status. The result is empty if no error came back over HTTP.
func ErrorCode(err error) string {
	if apiErr, ok := errors.AsType[smithy.APIError](err); ok && apiErr.ErrorCode() != "UnknownError" {
		return apiErr.ErrorCode()
	}
	if status := httpStatus(err); status >= http.StatusMultipleChoices {
		return fmt.Sprint("HTTP ", status)
	}
	return ""
}

// ServiceCode is like ErrorCode, but is empty if the call could not be signed.
// A source of credentials has the same codes as a service, and they say nothing of what was asked.
func ServiceCode(err error) string {
	if _, isUnsigned := errors.AsType[*CredentialsError](err); isUnsigned {
		return ""
	}
	return ErrorCode(err)
}

// IsAboutValues reports whether AWS rejected what was asked, and not who asked.
func IsAboutValues(err error) bool {
	code := ServiceCode(err)
	begins := func(prefix string) bool { return strings.HasPrefix(code, prefix) }
	return strings.HasSuffix(code, ".Malformed") ||
		slices.ContainsFunc([]string{"InvalidParameter", "Validation", "Serialization", "HTTP 413"}, begins)
}

// IsPageTokenExpired reports whether a listing must begin again from the first page.
func IsPageTokenExpired(err error) bool { return ErrorCode(err) == "PaginationTokenExpiredException" }

func httpStatus(err error) int {
	if response, ok := errors.AsType[*smithyhttp.ResponseError](err); ok {
		return response.HTTPStatusCode()
	}
	return 0
}
