package provider

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"function-aws-importer/hack/test/conformance/terraform"
)

// The attributes that upjet sees. All but the name hold Fields in JSON.
const (
	fieldName         = "name"
	fieldForProvider  = "for_provider"
	fieldInitProvider = "init_provider"
	fieldAtProvider   = "at_provider"
	fieldLearnable    = "learnable"
)

// A forwarder is the Terraform resource that upjet sees. The real provider links
// Terraform's code in; this passes each operation on to its binary.
type forwarder struct {
	kind Kind
	// state is Terraform's, which is lost with the provider's memory.
	state terraform.Object
	// history outlasts that memory.
	history *History
}

// A History is what a provider has done on AWS.
type History struct {
	// Created holds the id of each resource that it has made.
	Created []string
	// Updated holds the attributes that it has found to differ, each once.
	Updated []string
}

func (f *forwarder) resource() *schema.Resource {
	argument := &schema.Schema{Type: schema.TypeString, Optional: true}
	output := &schema.Schema{Type: schema.TypeString, Computed: true}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			fieldName: argument, fieldForProvider: argument, fieldInitProvider: argument,
			fieldAtProvider: output, fieldLearnable: output,
		},
		CreateWithoutTimeout: f.operation(f.create),
		ReadWithoutTimeout:   f.operation(f.read),
		UpdateWithoutTimeout: f.operation(f.update),
	}
}

// A request is what upjet asks an operation for.
type request struct {
	id     string
	config terraform.Object
	// onlyInitial are the fields that initProvider has, and forProvider lacks.
	onlyInitial []string
}

type operation func(context.Context, request) (terraform.Object, error)

func (f *forwarder) operation(do operation) func(context.Context, *schema.ResourceData, any) diag.Diagnostics {
	return func(ctx context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
		req, err := f.request(d)
		if err != nil {
			return diag.FromErr(err)
		}
		state, err := do(ctx, req)
		if err != nil {
			return diag.FromErr(err)
		}
		f.state = state
		d.SetId(state.Text("id"))
		learnable := f.kind.Type.Learnable(state)
		delete(learnable, terraform.FieldName(f.kind.NameArgument))
		return diag.FromErr(errors.Join(
			d.Set(fieldAtProvider, encode(f.kind.Type.Observation(state))),
			d.Set(fieldLearnable, encode(learnable)),
			// With this, upjet always sees a difference. So wherever it may update, the Terraform provider gets to plan.
			d.Set(fieldForProvider, ""),
		))
	}
}

func (f *forwarder) request(d *schema.ResourceData) (request, error) {
	spec, specErr := decode(d.Get(fieldForProvider).(string))
	initial, initialErr := decode(d.Get(fieldInitProvider).(string))
	config, configErr := f.kind.Type.FromFields(initial.With(spec))
	if err := errors.Join(specErr, initialErr, configErr); err != nil {
		return request{}, err
	}
	if f.kind.NameArgument != "" {
		config = config.WithText(f.kind.NameArgument, d.Get(fieldName).(string))
	}
	isInSpec := func(field string) bool { return spec[field] != nil }
	return request{d.Id(), config, slices.DeleteFunc(slices.Collect(maps.Keys(initial)), isInSpec)}, nil
}

func (f *forwarder) create(ctx context.Context, req request) (terraform.Object, error) {
	state, err := f.kind.Type.Create(ctx, req.config)
	if err == nil {
		f.history.Created = append(f.history.Created, state.Text("id"))
	}
	return state, err
}

// read starts as upjet does if it has no state: from the configuration and the id, and not by Terraform's import.
func (f *forwarder) read(ctx context.Context, req request) (terraform.Object, error) {
	known := f.state
	if !known.Exists() {
		if known = req.config.WithText("id", req.id); f.kind.ReadBy != "" {
			known = known.WithText(f.kind.ReadBy, req.id)
		}
	}
	state, err := f.kind.Type.Read(ctx, known)
	if err == nil && state.Exists() && f.kind.OnRead != nil {
		f.kind.OnRead(state)
	}
	return state, err
}

func (f *forwarder) update(ctx context.Context, req request) (terraform.Object, error) {
	state, changed, err := f.kind.Type.Sync(ctx, f.state, req.config, req.onlyInitial)
	f.history.Updated = slices.Compact(slices.Sorted(slices.Values(append(changed, f.history.Updated...))))
	return state, err
}

func encode(fields terraform.Fields) string {
	text, _ := json.Marshal(fields) // Fields hold only what JSON can.
	return string(text)
}

func decode(text string) (fields terraform.Fields, err error) {
	if text != "" {
		err = json.Unmarshal([]byte(text), &fields)
	}
	return fields, err
}
