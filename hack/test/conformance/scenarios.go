package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/composite"
)

var scenarioSubjects = []subject{
	scenario("rebuild", rebuild),
	scenario("rebuild-without-the-step", rebuildWithoutTheStep),
	scenario("fixed-name", fixedName),
	scenario("second-scope", secondScope),
	scenario("same-statement-id", sameStatementID),
	scenario("same-stream-name", sameStreamName),
	scenario("restart-during-creation", restartDuringCreation),
	scenario("restart-without-the-step", restartWithoutTheStep),
	scenario("no-late-initialize", noLateInitialize),
	scenario("key-awaits-deletion", keyAwaitsDeletion),
	scenario("key-of-a-live-xr", keyOfLiveXR),
	scenario("changed-spec", changedSpec),
	scenario("value-that-the-spec-lacks", valueThatSpecLacks),
	scenario("cloudformation-stack", cloudFormationStack),
	scenario("adopt-from-terraform", adoptFromTerraform),
	scenario("adopt-a-parameter", adoptParameter),
}

// scenario gives the function a name for its XR.
func scenario(name string, run func(ctx context.Context, w *world, name string) (seen string, err error)) subject {
	return subject{"scenario/" + name, func(ctx context.Context, w *world, _ *row) (string, error) {
		seen, err := run(ctx, w, name)
		if err != nil {
			return "", err
		}
		return seen, nil
	}}
}

// network comes in three stages. The keys are those that the examples refer to.
var network = []use{
	{"vpc", "vpc.ec2"}, {"role", "role.iam"},
	{"subnet", "subnet.ec2"}, {"routes", "routetable.ec2"}, {"group", "securitygroup.ec2"},
	{"association", "routetableassociation.ec2"}, {"rule", "securitygroupingressrule.ec2"},
}

func rebuild(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, network...)
	if err != nil {
		return "", err
	}
	x, err := settle(ctx, d)
	// The second rebuild starts from the tags that the first one left.
	for i := 0; i < 2 && err == nil; i++ {
		x, err = w.wantRebuild(ctx, x)
	}
	return fmt.Sprintf("%d resources came back twice, and nothing was created", len(network)), err
}

func rebuildWithoutTheStep(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, network...)
	if err != nil {
		return "", err
	}
	d.Function = nil
	if _, err := settle(ctx, d); err != nil {
		return "", err
	}
	rebuilt, err := settle(ctx, d)
	for _, u := range network {
		err = errors.Join(err, wantCreated(rebuilt, u.key, 1))
	}
	return fmt.Sprintf("all %d were duplicated", len(network)), err
}

func keyAwaitsDeletion(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"key", "key.kms"})
	if err != nil {
		return "", err
	}
	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	if err := d.Parts[0].Kind.Type.Delete(ctx, lost.Controllers["key"].State()); err != nil {
		return "", err
	}
	const rescue = "cancel-key-deletion"
	if err := wantRefusalUnderFail(ctx, d, rescue); err != nil {
		return "", err
	}
	replaced, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	if saying(replaced, rescue) == "" {
		return "", errors.New("no warning says how to rescue the key")
	}
	if err := errors.Join(
		wantCreated(replaced, "key", 1),
		wantTag(replaced, "key", tagReplaces, externalName(lost, "key")),
	); err != nil {
		return "", err
	}
	_, err = w.wantRebuild(ctx, replaced)
	return "refused under Fail; else a warning and a new key, which the next rebuild imports", err
}

// keyOfLiveXR deletes a key that something else of the XR may be encrypted with.
func keyOfLiveXR(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"key", "key.kms"}, use{"files", "filesystem.efs"})
	if err != nil {
		return "", err
	}
	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	if err := d.Parts[0].Kind.Type.Delete(ctx, lost.Controllers["key"].State()); err != nil {
		return "", err
	}
	err = wantRefused(ctx, composite.New(d), "cancel-key-deletion")
	return "refused with default settings, since the XR's file system lives", err
}

// cloudFormationStack counts redeployments, which any change to a stack's tags is.
func cloudFormationStack(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"stack", "stack.cloudformation"}, use{"gateway", "internetgateway.ec2"}, use{"role", "role.iam"})
	if err != nil {
		return "", err
	}
	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	for tag := range lost.MRs["stack"].Status.AtProvider.Tags() {
		if strings.HasPrefix(tag, "crossplane-child:") {
			return "", fmt.Errorf("the stack carries the record %s", tag)
		}
	}
	if _, err := w.wantRebuild(ctx, lost); err != nil {
		return "", err
	}
	if calls := w.writes(lost, "stack"); !slices.Equal(calls, []cloud.Call{"CreateStack", "UpdateStack"}) {
		return "", fmt.Errorf("the provider called %q, and only the external name's tag should need an update", calls)
	}
	return "imported; it carries no record, and was updated once, for its name's tag", nil
}
