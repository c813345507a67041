package main

import (
	"context"
	"errors"
	"fmt"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"

	"function-aws-importer/hack/test/conformance/composite"
)

// wantRebuild loses the cluster. The XR must have said that it is recoverable. It must then come back with nobody's help,
// and change nothing but tags.
func (w *world) wantRebuild(ctx context.Context, lost *composite.XR) (*composite.XR, error) {
	if err := wantRecoverable(lost); err != nil {
		return nil, err
	}
	rebuilt, err := settle(ctx, lost.Definition)
	if err != nil {
		return nil, err
	}
	return rebuilt, errors.Join(
		wantSameResources(rebuilt, lost), wantReleased(rebuilt), w.wantOnlyTagsWritten(rebuilt), wantNoWarning(rebuilt),
	)
}

func wantRecoverable(x *composite.XR) error {
	if c := x.Recoverable; c.GetStatus() != fnv1.Status_STATUS_CONDITION_TRUE {
		return fmt.Errorf("Recoverable is not true: %s: %s", c.GetReason(), c.GetMessage()) //nolint:staticcheck // A name.
	}
	return nil
}

func wantSameResources(rebuilt, lost *composite.XR) error {
	for _, part := range lost.Parts {
		if err := wantImported(rebuilt, part.Key, lost.MRs[part.Key].Status.AtProvider.ID()); err != nil {
			return err
		}
	}
	return nil
}

func wantReleased(x *composite.XR) error {
	for _, part := range x.Parts {
		if mr := x.MRs[part.Key]; mr != nil && mr.IsHeld() {
			why := saying(x, "the import would change")
			if why == "" {
				why = x.Recoverable.GetMessage()
			}
			return fmt.Errorf("%s is still held: %s", part.Key, why)
		}
	}
	return nil
}

// accept ends the XR's holds, as a person would.
func accept(ctx context.Context, x *composite.XR) error {
	x.Annotations = map[string]string{"aws-importer.fn.wellhub.cloud/accept": "*"}
	return x.Settle(ctx)
}
