package provider

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"function-aws-importer/hack/test/conformance/terraform"
)

const (
	fieldName      = "name"
	fieldArguments = "arguments"
)

// A forwarder is the Terraform resource that upjet sees. The real provider links
// Terraform's code in; this passes each operation on to its binary.
type forwarder struct {
	kind Kind
	// state is Terraform's, which is lost with the provider's memory.
	state terraform.Object
	// onCreate is told the id of each resource that it makes.
	onCreate func(id string)
}

func (f *forwarder) resource() *schema.Resource {
	text := &schema.Schema{Type: schema.TypeString, Optional: true}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			fieldName: text, fieldArguments: text, "region": text,
			"arn":  {Type: schema.TypeString, Computed: true},
			"tags": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
		},
		CreateWithoutTimeout: f.operation(f.create),
		ReadWithoutTimeout:   f.operation(f.read),
		UpdateWithoutTimeout: f.operation(f.update),
	}
}

type operation func(ctx context.Context, id string, config terraform.Object) (terraform.Object, error)

func (f *forwarder) operation(do operation) func(context.Context, *schema.ResourceData, any) diag.Diagnostics {
	return func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
		config, err := f.config(d)
		if err != nil {
			return diag.FromErr(err)
		}
		state, err := do(ctx, d.Id(), config)
		if err != nil {
			return diag.FromErr(err)
		}
		f.state = state
		d.SetId(state.Text("id"))
		return diag.FromErr(errors.Join(d.Set("arn", state.Text("arn")), d.Set("tags", state.Tags())))
	}
}

func (f *forwarder) config(d *schema.ResourceData) (terraform.Object, error) {
	config, err := f.kind.Type.Config(json.RawMessage(d.Get(fieldArguments).(string)))
	if err != nil {
		return config, err
	}
	if f.kind.NameArgument != "" {
		config = config.WithText(f.kind.NameArgument, d.Get(fieldName).(string))
	}
	if f.kind.Type.HasRegion() {
		config = config.WithText("region", d.Get("region").(string))
	}
	tags := map[string]string{}
	for key, value := range d.Get("tags").(fields) {
		tags[key] = value.(string)
	}
	return config.WithTags(tags), nil
}

func (f *forwarder) create(ctx context.Context, _ string, config terraform.Object) (terraform.Object, error) {
	state, err := f.kind.Type.Create(ctx, config)
	if err == nil {
		f.onCreate(state.Text("id"))
	}
	return state, err
}

// read starts as upjet does if it has no state: from the configuration and the id, and not by Terraform's import.
func (f *forwarder) read(ctx context.Context, id string, config terraform.Object) (terraform.Object, error) {
	known := f.state
	if !known.Exists() {
		if known = config.WithText("id", id); f.kind.ReadBy != "" {
			known = known.WithText(f.kind.ReadBy, id)
		}
	}
	state, err := f.kind.Type.Read(ctx, known)
	if err == nil && state.Exists() && f.kind.OnRead != nil {
		f.kind.OnRead(state)
	}
	return state, err
}

func (f *forwarder) update(ctx context.Context, _ string, config terraform.Object) (terraform.Object, error) {
	return f.kind.Type.Update(ctx, f.state, config)
}
