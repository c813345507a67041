package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/function/defaults"
	"function-aws-importer/function/state/object"
)

// OurName is in the name or the package of each Function that is this one.
const OurName = "aws-importer"

// Installed is this function as the cluster has it.
type Installed struct {
	// Names are those of the Functions. There is none before the install.
	Names []string
	defaults.Defaults
}

// Installed reads the function's defaults from its DeploymentRuntimeConfig. It takes those that the user has given.
func (c *Cluster) Installed(ctx context.Context, kinds Kinds, given defaults.Defaults) (Installed, error) {
	var installed Installed
	var configNames []string
	containers := map[string]object.Object{}
	err := c.List(ctx, slices.Concat(kinds.Functions, kinds.RuntimeConfigs), func(o object.Object) error {
		name, spec := o.Ref().Name, o.At("spec")
		if o.Text("kind") == "Function" && strings.Contains(name+" "+spec.Text("package"), OurName) {
			installed.Names = append(installed.Names, name)
			configNames = append(configNames, cmp.Or(spec.At("runtimeConfigRef").Text("name"), "default"))
		}
		for _, container := range spec.At("deploymentTemplate", "spec", "template", "spec").Objects("containers") {
			if container.Text("name") == "package-runtime" {
				containers[name] = container
			}
		}
		return nil
	})
	slices.Sort(installed.Names)
	switch configNames = slices.Compact(slices.Sorted(slices.Values(configNames))); {
	case err != nil, len(configNames) == 0, len(configNames) > 1 && given.Scope != "":
		return installed, err
	case len(configNames) > 1:
		return installed, fmt.Errorf(
			"the Functions %s have different runtime configs: give --scope, and any other default that they set",
			strings.Join(installed.Names, " and "),
		)
	}
	installed.Defaults, err = defaults.OfContainer(containers[configNames[0]], given)
	if err == nil {
		_, _, err = given.Or(installed.Defaults).Parse()
	}
	if err != nil {
		return installed, fmt.Errorf("the installed function's DeploymentRuntimeConfig %q: %w", configNames[0], err)
	}
	return installed, nil
}
