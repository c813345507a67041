package tagging

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

const codeTokenExpired = "PaginationTokenExpiredException"

var (
	errEndless    = errors.New("endless listing")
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
	case code == "", strings.HasPrefix(code, "Internal"), status >= http.StatusInternalServerError:
		return failed
	}
	return rejected
}

// explain words an error for the user. It leaves out AWS's own message, which
// changes with every request and may repeat what was sent.
func explain(err error, q Query) error {
	code, kind := errorCode(err), classify(err)
	if credentials, ok := errors.AsType[*CredentialsError](err); ok && kind != throttled && kind != stalled {
		return explainCredentials(credentials, code)
	}
	_, garbled := errors.AsType[*smithy.DeserializationError](err)
	answered := fmt.Sprintf("AWS answered %.60s in %s", code, q.Region)
	switch {
	case errors.Is(err, errPanic):
		return errors.New("the lookup hit a bug in the function. Please report it")
	case errors.Is(err, errEndless):
		return fmt.Errorf("AWS's listing in %s did not end (a repeated token, %d pages with nothing new, or %d in all). Try again; if it lasts, narrow it with tagFilters", q.Region, maxBarrenPages, maxPages)
	case errors.Is(err, errUnreadable), garbled && code == "":
		return fmt.Errorf("the answer from %s was empty or unreadable. Check any proxy or endpoint override between the function and AWS", q.Region)
	case kind == throttled:
		return fmt.Errorf("%s until the timeout. Try again; if it lasts, lower --rate or raise the account's GetResources quota", answered)
	case kind == stalled, kind == cancelled:
		return fmt.Errorf("AWS did not answer from %s before the timeout. Check the function's network path to the Tagging API and STS", q.Region)
	case kind == denied:
		return fmt.Errorf("%s. Allow tag:GetResources for %s", answered, q.Identity.describe())
	case code == "":
		return fmt.Errorf("cannot reach the Tagging API in %s. Check the region, and the function's DNS, proxy and network path", q.Region)
	case kind == failed, code == codeTokenExpired:
		return fmt.Errorf("%s. Try again; if it lasts, check AWS's health", answered)
	case strings.HasPrefix(code, "InvalidParameter"), strings.HasPrefix(code, "Validation"):
		return fmt.Errorf("%s. Check the keys and values of tagFilters", answered)
	}
	return fmt.Errorf("%s. Check that the credentials of %s are current and that the region is enabled", answered, q.Identity.describe())
}

func explainCredentials(err *CredentialsError, code string) error {
	if code != "" {
		code = fmt.Sprintf(" (%.60s)", code)
	}
	if err.RoleARN == "" {
		return fmt.Errorf("there are no AWS credentials%s. Give the function a role through IRSA or Pod Identity, or the step credential aws-creds; on the command line, set AWS_PROFILE", code)
	}
	return fmt.Errorf("cannot assume %s%s. Check that it exists, trusts the function for sts:AssumeRole, and that the external id is right", err.RoleARN, code)
}

func (id Identity) describe() string {
	switch {
	case len(id.Roles) > 0:
		return id.Roles[len(id.Roles)-1].ARN
	case id.Keys != Keys{}:
		return "the step credential's user"
	}
	return "the role or user that function-aws-importer runs as"
}

func queueFull(region string) error {
	return fmt.Errorf("%d lookups are queued for this account in %s already. Try again when the queue is shorter", maxQueue, region)
}

func stillQueued(region string) error {
	return fmt.Errorf("the lookup was still queued for %s at the timeout. Try again; if it lasts, raise --rate or --timeout", region)
}
