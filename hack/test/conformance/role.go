package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"function-aws-importer/hack/test/conformance/cloud"
)

const (
	moduleFolder = "example/install/iam"
	issuer       = "oidc.eks.eu-west-1.amazonaws.com/id/EXAMPLE"
)

// roleSubjects apply the Terraform module for the function's role with OpenTofu.
var roleSubjects = []subject{{"role/module", func(ctx context.Context, w *world, _ *row) (string, error) {
	t, err := w.newTofu(ctx)
	defer func() { _ = os.RemoveAll(t.folder) }()
	if err != nil {
		return "", err
	}
	if _, err := t.run(ctx, "plan"); err == nil || !strings.Contains(err.Error(), "Set cluster_name") {
		return "", fmt.Errorf("a plan with no variables gave %s", fmt.Sprint(err))
	}
	err = t.wantApplied(ctx, []string{
		"-var=oidc_provider_arn=arn:aws:iam::" + cloud.Account + ":oidc-provider/" + issuer,
		`-var=assumable_role_arns=["arn:aws:iam::*:role/importer"]`,
	}, issuer+":sub", "system:serviceaccount:crossplane-system:function-aws-importer", "arn:aws:iam::*:role/importer")
	if err != nil {
		return "", fmt.Errorf("for IRSA: %w", err)
	}
	// moto has no Pod Identity associations, so those are only planned.
	const cluster, associations = "-var=cluster_name=prod", "aws_eks_pod_identity_association.this"
	if err := t.wantApplied(ctx, []string{cluster, "-exclude=" + associations}, "pods.eks.amazonaws.com"); err != nil {
		return "", fmt.Errorf("for Pod Identity: %w", err)
	}
	plan, err := t.run(ctx, "plan", cluster)
	if !strings.Contains(string(plan), associations+`["function-aws-importer"] will be created`) {
		return "", errors.Join(err, fmt.Errorf("the plan has no association for the function: %s", plan))
	}
	return "applied for IRSA, and then for Pod Identity; moto has policy.json", nil
}}}

// A tofu runs OpenTofu on a copy of the module.
type tofu struct {
	folder string
	env    []string
}

func (w *world) newTofu(ctx context.Context) (t tofu, err error) {
	if t.folder, err = os.MkdirTemp("", "role"); err != nil {
		return t, err
	}
	t.env = append(w.aws.Env(), "HOME="+t.folder)
	// OpenTofu looks for the provider under its own registry's name.
	mirror := filepath.Join(t.folder, "mirror")
	plugin := filepath.Join(mirror, "registry.opentofu.org/hashicorp/aws", providerVersion, "linux_"+runtime.GOARCH)
	err = errors.Join(
		os.CopyFS(t.folder, os.DirFS(moduleFolder)),
		os.MkdirAll(plugin, 0o755),
		os.Symlink(w.installed.provider, filepath.Join(plugin, filepath.Base(w.installed.provider))),
	)
	if err == nil {
		_, err = t.run(ctx, "init", "-plugin-dir="+mirror)
	}
	return t, err
}

func (t tofu) run(ctx context.Context, command string, args ...string) ([]byte, error) {
	run := exec.CommandContext(ctx, "tofu", slices.Concat([]string{command, "-no-color"}, args)...)
	run.Dir, run.Env = t.folder, t.env
	output, err := run.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("tofu %s: %s", command, output)
	}
	return output, nil
}

// wantApplied fails unless the state, which the provider reads back from moto, has the policy file and the texts.
func (t tofu) wantApplied(ctx context.Context, variables []string, texts ...string) error {
	if _, err := t.run(ctx, "apply", append(variables, "-auto-approve")...); err != nil {
		return err
	}
	if _, err := t.run(ctx, "plan", append(variables, "-detailed-exitcode")...); err != nil {
		return fmt.Errorf("AWS differs from the module right after it was applied: %w", err)
	}
	stored, err := os.ReadFile(filepath.Join(t.folder, "terraform.tfstate"))
	var state struct {
		Resources []struct {
			Name      string
			Instances []struct{ Attributes struct{ Policy string } }
		}
	}
	if err := errors.Join(err, json.Unmarshal(stored, &state)); err != nil {
		return err
	}
	for _, text := range texts {
		if !strings.Contains(strings.ReplaceAll(string(stored), " ", ""), text) {
			return fmt.Errorf("the state lacks %s", text)
		}
	}
	file, err := os.ReadFile(filepath.Join(moduleFolder, "policy.json"))
	if err != nil {
		return err
	}
	for _, resource := range state.Resources {
		if resource.Name == "lookups" {
			if diff := cmp.Diff(actionsIn(string(file)), actionsIn(resource.Instances[0].Attributes.Policy)); diff != "" {
				return fmt.Errorf("the role's policy is not the file's (-want +got):\n%s", diff)
			}
			return nil
		}
	}
	return errors.New("the role has no policy for lookups")
}

var action = regexp.MustCompile(`[a-z0-9]+:[A-Z*]\w*`)

func actionsIn(policy string) []string {
	return slices.Sorted(slices.Values(action.FindAllString(policy, -1)))
}
