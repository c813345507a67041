package aws

import (
	"context"
	"errors"
	"testing"

	"github.com/aws/smithy-go"
)

func TestEachErrorHasItsResultAndFailure(t *testing.T) {
	const role = "arn:aws:iam::444455556666:role/a"
	code := func(code string) error { return &smithy.GenericAPIError{Code: code} }
	timeoutAt := func(service string) error {
		return &CredentialsError{Err: &smithy.OperationError{ServiceID: service, Err: context.DeadlineExceeded}}
	}
	for _, tc := range []struct {
		err     error
		result  Result
		failure Failure
	}{
		{nil, CallSucceeded, ""},
		{code("AccessDeniedException"), CallDenied, Denial},
		{code("UnauthorizedOperation"), CallDenied, Denial},
		{code("ThrottledException"), CallThrottled, Passing},
		{code("RequestLimitExceeded"), CallThrottled, Passing},
		{code("InternalError"), CallFailed, Passing},
		{code("PaginationTokenExpiredException"), CallRejected, Passing},
		{context.DeadlineExceeded, CallStalled, Passing},
		{context.Canceled, CallCancelled, Passing},
		{ErrUnreadable, CallFailed, Passing},
		{errors.New("connection refused"), CallFailed, Passing},
		{code("AuthFailure"), CallRejected, Lasting},
		{code("InvalidParameterValue"), CallRejected, Lasting},
		{&CredentialsError{RoleARN: role, Err: code("AccessDenied")}, CallDenied, Lasting},
		{&CredentialsError{RoleARN: role, Err: code("Throttling")}, CallThrottled, Passing},
		{timeoutAt("STS"), CallFailed, Passing},
		{timeoutAt("ec2imds"), CallFailed, Lasting},
	} {
		if result, failure := Classify(tc.err), FailureOf(tc.err); result != tc.result || failure != tc.failure {
			t.Errorf("%v: got %q and %q, want %q and %q", tc.err, result, failure, tc.result, tc.failure)
		}
	}
}
