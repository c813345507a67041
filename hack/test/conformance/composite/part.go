package composite

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"function-aws-importer/hack/test/conformance/cloud"
	"function-aws-importer/hack/test/conformance/provider"
	"function-aws-importer/hack/test/conformance/terraform"
)

// A Part is one resource of a Composition.
type Part struct {
	Key string
	// KindName is as in the catalog: vpc.ec2.
	KindName string
	Kind     provider.Kind
	// Arguments are Terraform's, in JSON. See Expand for what they may refer to.
	Arguments string

	// Name is generated if it is empty.
	Name        string
	Annotations map[string]string
	Tags        map[string]string
	Policies    xpv2.ManagementPolicies
	// Withheld is a field of initProvider that never reaches the MR, to show what happens without it.
	Withheld string
}

var errNotYet = errors.New("a part that it refers to doesn't exist yet")

// Expand fills in ${name}, and references such as ${vpc.id} and ${role.arn}.
func Expand(arguments, name string, resolve func(referent string) (terraform.Fields, error)) (string, error) {
	var errs []error
	expanded := os.Expand(arguments, func(variable string) string {
		if variable == "name" {
			return name
		}
		referent, attribute, _ := strings.Cut(variable, ".")
		found, err := resolve(referent)
		value := found.Text(attribute)
		if err == nil && value == "" {
			err = fmt.Errorf("${%s} has no value", variable)
		}
		errs = append(errs, err)
		return value
	})
	return expanded, errors.Join(errs...)
}

// render is the Composition. It works in stages: a part is desired once those that it refers to exist.
func (x *XR) render() (map[string]*provider.MR, error) {
	desired := map[string]*provider.MR{}
	for _, part := range x.Parts {
		arguments, err := Expand(part.Arguments, x.Name, x.resolve)
		if err == nil {
			desired[part.Key], err = part.manifest(arguments)
		}
		if err != nil && !errors.Is(err, errNotYet) {
			return nil, err
		}
	}
	return desired, nil
}

func (x *XR) resolve(referent string) (terraform.Fields, error) {
	if !slices.ContainsFunc(x.Parts, func(p Part) bool { return p.Key == referent }) {
		return x.Fixture(referent)
	}
	if mr := x.MRs[referent]; mr != nil && mr.Status.AtProvider.ID() != "" {
		return mr.Status.AtProvider, nil
	}
	return nil, errNotYet
}

func (p Part) manifest(arguments string) (*provider.MR, error) {
	config, err := p.Kind.Type.Config(json.RawMessage(arguments))
	if err != nil {
		return nil, err
	}
	if p.Kind.Type.HasRegion() {
		config = config.WithText("region", cloud.Region)
	}
	kind, service, _ := strings.Cut(p.KindName, ".")
	mr := &provider.MR{
		TypeMeta:   metav1.TypeMeta{APIVersion: service + ".aws.upbound.io/v1beta1", Kind: strings.ToUpper(kind[:1]) + kind[1:]},
		ObjectMeta: metav1.ObjectMeta{Name: p.Name, Annotations: p.Annotations},
	}
	mr.Spec.ManagementPolicies = p.Policies
	mr.Spec.ForProvider = config.WithTags(p.Tags).Fields()
	return mr, nil
}
