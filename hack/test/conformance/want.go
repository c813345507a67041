package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/hack/test/conformance/composite"
)

// The tags are spelled out here, since they are stored data that no change to the function may move.
const (
	tagExternalName = "crossplane-external-name"
	tagOwner        = "crossplane-owner"
	tagReplaces     = "crossplane-replaces"
)

// settle applies the XR to an empty cluster, and waits until nothing changes.
func settle(ctx context.Context, d composite.Definition) (*composite.XR, error) {
	x := composite.New(d)
	return x, x.Settle(ctx)
}

// wantImported is for an MR whose provider has read the resource with this id, and has created none.
func wantImported(x *composite.XR, key, id string) error {
	mr := x.MRs[key]
	switch {
	case mr == nil:
		return fmt.Errorf("%s has no MR", key)
	case len(x.Controllers[key].Created) > 0:
		return fmt.Errorf("the provider made %s a duplicate, %s", key, x.Controllers[key].Created[0])
	case id == "" || mr.Status.AtProvider.ID() != id:
		return fmt.Errorf("%s stands for %q, not %q", key, mr.Status.AtProvider.ID(), id)
	}
	return nil
}

// wantCreated is for an MR whose provider has made this many resources.
func wantCreated(x *composite.XR, key string, count int) error {
	if x.Controllers[key] == nil {
		return fmt.Errorf("%s has no MR", key)
	}
	if created := x.Controllers[key].Created; len(created) != count {
		return fmt.Errorf("the provider made %v for %s, and should have made %d", created, key, count)
	}
	return nil
}

// wantTag is for a tag that the provider has read on AWS.
func wantTag(x *composite.XR, key, tag, value string) error {
	if got := x.MRs[key].Status.AtProvider.Tags()[tag]; got != value || value == "" {
		return fmt.Errorf("on AWS the tag %s of %s is %q, not %q", tag, key, got, value)
	}
	return nil
}

func wantNoWarning(x *composite.XR) error {
	for _, result := range x.Results {
		if result.GetSeverity() == fnv1.Severity_SEVERITY_WARNING {
			return fmt.Errorf("the function warned: %s", result.GetMessage())
		}
	}
	return nil
}

// wantRefusalUnderFail applies the XR to an empty cluster under onNotFound: Fail.
func wantRefusalUnderFail(ctx context.Context, d composite.Definition, words string) error {
	d.OnNotFound = "Fail"
	return wantRefused(ctx, composite.New(d), words)
}

// wantRefused is for the XR's next reconcile.
func wantRefused(ctx context.Context, x *composite.XR, words string) error {
	err := x.Compose(ctx)
	switch {
	case err == nil:
		return fmt.Errorf("the function let it through, and should have refused with %q", words)
	case errors.Is(err, composite.ErrRefused) && strings.Contains(err.Error(), words):
		return nil
	}
	return err
}

// saying returns the function's first result with these words, or "".
func saying(x *composite.XR, words string) string {
	for _, result := range x.Results {
		if strings.Contains(result.GetMessage(), words) {
			return result.GetMessage()
		}
	}
	return ""
}

func externalName(x *composite.XR, key string) string { return meta.GetExternalName(x.MRs[key]) }
