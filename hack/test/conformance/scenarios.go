package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

var scenarioSubjects = []subject{
	scenario("rebuild", rebuild),
	scenario("rebuild-without-the-step", rebuildWithoutTheStep),
	scenario("fixed-name", fixedName),
	scenario("second-scope", secondScope),
	scenario("restart-during-creation", restartDuringCreation),
	scenario("restart-without-the-step", restartWithoutTheStep),
	scenario("no-late-initialize", noLateInitialize),
	scenario("key-awaits-deletion", keyAwaitsDeletion),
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
		x, err = wantRebuild(ctx, x)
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
	if err := wantRefusal(ctx, d, rescue); err != nil {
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
	_, err = wantRebuild(ctx, replaced)
	return "refused under Fail; else a warning and a new key, which the next rebuild imports", err
}

// cloudFormationStack counts redeployments, which any change to a stack's tags is.
func cloudFormationStack(ctx context.Context, w *world, name string) (string, error) {
	d, err := w.define(name, use{"stack", "stack.cloudformation"}, use{"gateway", "internetgateway.ec2"}, use{"role", "role.iam"})
	if err != nil {
		return "", err
	}
	// With a generated name, the provider's own crossplane-name would change in a rebuild.
	stack := &d.Parts[0]
	stack.Name = name
	stack.Arguments = strings.Replace(stack.Arguments, `"example"`, `"`+name+`"`, 1)
	stack.Kind.IDTemplate = strings.Replace(stack.Kind.IDTemplate, "/example/", "/"+name+"/", 1)

	lost, err := settle(ctx, d)
	if err != nil {
		return "", err
	}
	for tag := range lost.MRs["stack"].Status.AtProvider.Tags {
		if strings.HasPrefix(tag, "crossplane-child:") {
			return "", fmt.Errorf("the stack carries the record %s", tag)
		}
	}
	if _, err := wantRebuild(ctx, lost); err != nil {
		return "", err
	}
	if updates := w.aws.StackUpdates(name); updates != 1 {
		return "", fmt.Errorf("UpdateStack was called %d times, and only the external name's tag should need one", updates)
	}
	return "imported; it carries no record, and was updated once, for its name's tag", nil
}
