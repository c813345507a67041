package aws

import (
	"context"
	"errors"
	"fmt"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/smithy-go"
)

// A CredentialsError means that a call could not be signed.
type CredentialsError struct {
	// RoleARN is the role that could not be assumed. The field is empty if there were no credentials to start from.
	RoleARN string
	Err     error
}

func (e *CredentialsError) Error() string { return "cannot get credentials: " + e.Err.Error() }
func (e *CredentialsError) Unwrap() error { return e.Err }

// blame marks a provider's failure with the first link of the chain that broke.
func blame(provider sdk.CredentialsProvider, roleARN string) sdk.CredentialsProvider {
	return sdk.CredentialsProviderFunc(func(ctx context.Context) (sdk.Credentials, error) {
		found, err := provider.Retrieve(ctx)
		if _, isBlamed := errors.AsType[*CredentialsError](err); err != nil && !isBlamed {
			err = &CredentialsError{RoleARN: roleARN, Err: err}
		}
		return found, err
	})
}

// hasSource reports whether something that should give credentials was called.
// The SDK tries the instance metadata service last, when nothing is set up.
func (e *CredentialsError) hasSource() bool {
	call, ok := errors.AsType[*smithy.OperationError](e.Err)
	return ok && call.ServiceID != "ec2imds"
}

// Explain words the error for the user, who called as the identity.
func (e *CredentialsError) Explain(id Identity) *Error {
	code, result := ErrorCode(e), Classify(e)
	cause := "there are no AWS credentials"
	if e.RoleARN != "" {
		cause = "cannot assume " + e.RoleARN
	}
	if code != "" {
		cause += fmt.Sprintf(" (%.60s)", code)
	}
	switch {
	case result == CallThrottled:
		return NewError(Transient, fmt.Sprintf("STS answered %.60s until the timeout", code),
			"Try again; if it lasts, find what else calls STS so often in that account")
	case code != "" && result == CallFailed:
		return NewError(Transient, cause, "Try again; if it lasts, check AWS's health")
	case code == "" && e.hasSource():
		return NewError(Transient, cause,
			"Check the function's DNS, proxy and network path to STS, or to the agent that gives it credentials")
	case e.RoleARN == "":
		return NewError(
			Denied,
			cause,
			"Give the function a role through IRSA or Pod Identity and restart its pod, or give it the step credential aws-creds; "+
				"on the command line, set AWS_PROFILE",
		)
	case isExpired(e), code == "InvalidClientTokenId", code == "SignatureDoesNotMatch":
		return InvalidCredentials(cause, id.signer(e))
	}
	return NewError(Denied, cause,
		"Check that it exists, trusts the function for sts:AssumeRole, and that the external id is right")
}

// InvalidCredentials is for a call whose signature AWS did not accept.
func InvalidCredentials(cause string, id Identity) *Error {
	return NewError(Denied, cause,
		"Check that the credentials of "+id.Describe()+" are current and that the region is enabled")
}

// signer returns the part of the chain that signed the call that failed.
func (id Identity) signer(err error) Identity {
	if credentials, ok := errors.AsType[*CredentialsError](err); ok {
		for i, role := range id.Roles {
			if role.ARN == credentials.RoleARN {
				return Identity{Keys: id.Keys, Roles: id.Roles[:i]}
			}
		}
	}
	return id
}
