package tagging

import (
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/aws/smithy-go"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/aws/batch"
)

// explain words the error of a query's outcome for the user.
func explain(err error, q Query) *aws.Error {
	if worded, ok := errors.AsType[*aws.Error](err); ok {
		return worded
	}
	const raiseLimits = "Try again; if it lasts, raise --rate or --timeout"
	switch {
	case errors.Is(err, batch.ErrPanic):
		return aws.NewError(aws.Transient, "the lookup hit a bug in the function", "Please report it")
	case errors.Is(err, batch.ErrEndless):
		return didNotEnd(aws.Transient, q.Region)
	case errors.Is(err, batch.ErrPageLimit):
		return didNotEnd(aws.TooLong, q.Region)
	case errors.Is(err, batch.ErrStillPaging):
		return aws.NewError(aws.TooLong, "AWS was still sending pages of the listing in "+q.Region+" at the timeout",
			"Narrow it with tagFilters, or raise --timeout or --rate")
	case errors.Is(err, batch.ErrQueuedTooLong):
		return aws.NewError(aws.Transient, "the lookup was queued for "+q.Region+" for most of the timeout", raiseLimits)
	case errors.Is(err, batch.ErrStillQueued):
		return aws.NewError(aws.Transient, "the lookup was still queued for "+q.Region+" at the timeout", raiseLimits)
	case errors.Is(err, batch.ErrQueueFull):
		cause := fmt.Sprintf("%d lookups are queued for this account in %s already", batch.MaxQueue, q.Region)
		return aws.NewError(aws.Transient, cause, "Try again when the queue is shorter")
	}
	return explainCall(err, q)
}

// explainCall leaves out AWS's own message, which changes with every request and may repeat what was sent.
func explainCall(err error, q Query) *aws.Error {
	code, result := aws.ErrorCode(err), aws.Classify(err)
	if credentials, ok := errors.AsType[*aws.CredentialsError](err); ok && result != aws.CallStalled {
		return credentials.Explain(q.Identity)
	}
	_, isGarbled := errors.AsType[*smithy.DeserializationError](err)
	answered := fmt.Sprintf("AWS answered %.60s in %s", code, q.Region)
	switch {
	case errors.Is(err, aws.ErrUnreadable), isGarbled && code == "":
		return aws.NewError(aws.Transient, "the answer from "+q.Region+" was empty or unreadable",
			"Check any proxy or endpoint override between the function and AWS")
	case result == aws.CallThrottled:
		return aws.NewError(aws.Transient, answered+" until the timeout",
			"Try again; if it lasts, lower --rate or raise the account's GetResources quota")
	case result == aws.CallStalled, result == aws.CallCancelled:
		return aws.NewError(aws.Transient, "AWS did not answer from "+q.Region+" before the timeout",
			"Check the function's network path to the Tagging API and STS")
	case result == aws.CallDenied && isDeniedByOrganization(err):
		return aws.NewError(aws.Denied, answered+", because of a service control policy",
			"Exempt tag:GetResources from that policy for "+q.Identity.Describe()+
				". Global resources, such as hosted zones, are listed in one region only")
	case result == aws.CallDenied:
		return aws.NewError(aws.Denied, answered, "Allow tag:GetResources for "+q.Identity.Describe())
	case code == "" && isFIPSHost(err):
		return aws.NewError(aws.Denied, "the Tagging API has no FIPS endpoint in "+q.Region,
			"Unset AWS_USE_FIPS_ENDPOINT for the function")
	case code == "":
		return aws.NewError(aws.Transient, "cannot reach the Tagging API in "+q.Region,
			"Check the region, and the function's DNS, proxy and network path")
	case result == aws.CallFailed, aws.IsPageTokenExpired(err):
		return aws.NewError(aws.Transient, answered, "Try again; if it lasts, check AWS's health")
	case aws.IsAboutValues(err):
		return aws.NewError(aws.BadQuery, answered, "Check the keys and values of tagFilters")
	}
	return aws.InvalidCredentials(answered, q.Identity)
}

func didNotEnd(kind aws.ErrorKind, region string) *aws.Error {
	return aws.NewError(kind,
		fmt.Sprintf("AWS's listing in %s did not end (a repeated token, %d pages with nothing new, or %d in all)",
			region, batch.MaxBarrenPages, batch.MaxPages),
		"Try again; if it lasts, narrow it with tagFilters")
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
