package defaults

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"function-aws-importer/function/state/object"
)

// OfContainer reads the variables and arguments of the function's container. It can't see a value
// that comes from a ConfigMap or a Secret, so such a setting must be among those that are given.
func OfContainer(container object.Object, given Defaults) (Defaults, error) {
	env := map[string]object.Object{}
	for _, variable := range container.Objects("env") {
		env[variable.Text("name")] = variable
	}
	var found Defaults
	parser, args := kong.Must(&found), []string{}
	isGiven := map[string]bool{}
	for _, flag := range kong.Must(&given).Model.Flags {
		isGiven[flag.Name] = !flag.Target.IsZero()
	}
	for _, flag := range parser.Model.Flags {
		if len(flag.Envs) == 0 {
			continue
		}
		variable := env[flag.Envs[0]]
		flag.Tag.Envs = nil // This process's own variables say nothing of the container.
		value := cmp.Or(argument(container.Strings("args"), flag), variable.Text("value"))
		mayBeHidden := variable["valueFrom"] != nil || flag.Name == "scope" && variable == nil && container["envFrom"] != nil
		if value != "" {
			args = append(args, "--"+flag.Name+"="+value)
		} else if mayBeHidden && !isGiven[flag.Name] {
			return found, fmt.Errorf(
				"it takes %s from a ConfigMap or Secret, which the audit doesn't read: give --%s",
				flag.Envs[0],
				flag.Name,
			)
		}
	}
	_, err := parser.Parse(args)
	found.Region = cmp.Or(env["AWS_REGION"].Text("value"), env["AWS_DEFAULT_REGION"].Text("value"))
	found.HasEndpoint = env["AWS_ENDPOINT_URL"] != nil
	return found, err
}

// argument returns the flag's value among the container's arguments, most of which are about serving.
func argument(args []string, flag *kong.Flag) string {
	var values []string
	for i, arg := range args {
		switch name, value, hasValue := strings.Cut(arg, "="); {
		case name != "--"+flag.Name:
		case hasValue:
			values = append(values, value)
		case flag.IsBool():
			values = append(values, "true")
		case i+1 < len(args):
			values = append(values, args[i+1])
		}
	}
	if flag.Target.Kind() != reflect.Slice {
		values = slices.Clip(values[max(len(values)-1, 0):])
	}
	return strings.Join(values, ",")
}
