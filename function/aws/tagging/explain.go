package tagging

import (
	"errors"
	"fmt"

	"github.com/aws/smithy-go"
)

// An Error is worded for the user. Every error of an Answer or of ParseKeys is one.
type Error struct {
	Kind ErrorKind
	// Cause and Fix are sentences with no full stop. Fix may be empty.
	Cause, Fix string
	// Unfinished means that the caller's time, or the room in the queue, ran out. AWS may have been well.
	Unfinished bool
}

// An ErrorKind says what it would take for the lookup to succeed.
type ErrorKind int

const (
	// Transient trouble may pass: throttling, timeouts, server and network errors, a long queue.
	Transient ErrorKind = iota
	// Denied lasts until the setup changes: no permission, a role that can't be assumed, no valid credentials.
	Denied
	// BadQuery is a query that AWS can't be asked, such as one with a misspelt region.
	BadQuery
	// TooLong is a listing that reached the page limit, or was still paging at the deadline.
	TooLong
)

func (e *Error) Error() string {
	if e.Fix == "" {
		return e.Cause
	}
	return e.Cause + ". " + e.Fix
}

func failure(kind ErrorKind, cause, fix string) *Error {
	return &Error{Kind: kind, Cause: cause, Fix: fix}
}

// explain leaves out AWS's own message, which changes with every request and may repeat what was sent.
func explain(err error, q Query) *Error {
	code, result := errorCode(err), classify(err)
	if credentials, ok := errors.AsType[*CredentialsError](err); ok && result != stalled {
		return explainCredentials(credentials, code, q.Identity)
	}
	_, garbled := errors.AsType[*smithy.DeserializationError](err)
	answered := fmt.Sprintf("AWS answered %.60s in %s", code, q.Region)
	switch {
	case errors.Is(err, errPanic):
		return failure(Transient, "the lookup hit a bug in the function", "Please report it")
	case errors.Is(err, errEndless):
		return didNotEnd(Transient, q.Region)
	case errors.Is(err, errPageLimit):
		return didNotEnd(TooLong, q.Region)
	case errors.Is(err, errUnreadable), garbled && code == "":
		return failure(Transient, "the answer from "+q.Region+" was empty or unreadable",
			"Check any proxy or endpoint override between the function and AWS")
	case result == throttled:
		return failure(Transient, answered+" until the timeout",
			"Try again; if it lasts, lower --rate or raise the account's GetResources quota")
	case result == stalled, result == cancelled:
		return failure(Transient, "AWS did not answer from "+q.Region+" before the timeout",
			"Check the function's network path to the Tagging API and STS")
	case result == denied && isDeniedByOrganization(err):
		return failure(Denied, answered+", because of a service control policy",
			"Exempt tag:GetResources from that policy for "+q.Identity.describe()+
				". Global resources, such as hosted zones, are listed in one region only")
	case result == denied:
		return failure(Denied, answered, "Allow tag:GetResources for "+q.Identity.describe())
	case code == "" && isFIPSHost(err):
		return failure(
			Denied,
			"the Tagging API has no FIPS endpoint in "+q.Region,
			"Unset AWS_USE_FIPS_ENDPOINT for the function",
		)
	case code == "":
		return failure(Transient, "cannot reach the Tagging API in "+q.Region,
			"Check the region, and the function's DNS, proxy and network path")
	case result == failed, code == codeTokenExpired:
		return failure(Transient, answered, "Try again; if it lasts, check AWS's health")
	case isAboutValues(err):
		return failure(BadQuery, answered, "Check the keys and values of tagFilters")
	}
	return failure(Denied, answered, checkCredentials(q.Identity))
}

func checkCredentials(id Identity) string {
	return "Check that the credentials of " + id.describe() + " are current and that the region is enabled"
}

func explainCredentials(err *CredentialsError, code string, id Identity) *Error {
	cause := "there are no AWS credentials"
	if err.RoleARN != "" {
		cause = "cannot assume " + err.RoleARN
	}
	if code != "" {
		cause += fmt.Sprintf(" (%.60s)", code)
	}
	switch result := classify(err); {
	case result == throttled:
		return failure(Transient, fmt.Sprintf("STS answered %.60s until the timeout", code),
			"Try again; if it lasts, find what else calls STS so often in that account")
	case code != "" && result == failed:
		return failure(Transient, cause, "Try again; if it lasts, check AWS's health")
	case code == "" && err.hasSource():
		return failure(Transient, cause,
			"Check the function's DNS, proxy and network path to STS, or to the agent that gives it credentials")
	case err.RoleARN == "":
		return failure(Denied, cause,
			"Give the function a role through IRSA or Pod Identity, or the step credential aws-creds; "+
				"on the command line, set AWS_PROFILE")
	case isExpired(err), code == "InvalidClientTokenId", code == "SignatureDoesNotMatch":
		return failure(Denied, cause, checkCredentials(id.signer(err)))
	}
	return failure(Denied, cause,
		"Check that it exists, trusts the function for sts:AssumeRole, and that the external id is right")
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

func didNotEnd(kind ErrorKind, region string) *Error {
	return failure(kind,
		fmt.Sprintf("AWS's listing in %s did not end (a repeated token, %d pages with nothing new, or %d in all)",
			region, maxBarrenPages, maxPages),
		"Try again; if it lasts, narrow it with tagFilters")
}

func stillPaging(region string) *Error {
	return failure(TooLong, "AWS was still sending pages of the listing in "+region+" at the timeout",
		"Narrow it with tagFilters, or raise --timeout or --rate")
}

func queuedTooLong(region string) *Error {
	return failure(Transient, "the lookup was queued for "+region+" for most of the timeout",
		"Try again; if it lasts, raise --rate or --timeout")
}

func queueFull(region string) *Error {
	err := failure(Transient, fmt.Sprintf("%d lookups are queued for this account in %s already", maxQueue, region),
		"Try again when the queue is shorter")
	err.Unfinished = true
	return err
}

func stillQueued(region string) *Error {
	return failure(Transient, "the lookup was still queued for "+region+" at the timeout",
		"Try again; if it lasts, raise --rate or --timeout")
}
