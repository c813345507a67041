package terraform

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
)

// A Type of resource, such as aws_vpc.
type Type struct {
	Name string

	plugin *Plugin
	block  block
	// meta is the provider_meta that goes with each call, or nil.
	meta *value
}

// Type returns an error if the provider has no such type.
func (p *Plugin) Type(name string) (*Type, error) {
	s, ok := p.schemas[name]
	if !ok {
		return nil, fmt.Errorf("the provider has no %s", name)
	}
	return &Type{Name: name, plugin: p, block: s.Block}, nil
}

// CalledBy returns a copy whose calls to AWS have "caller/" and this name in their User-Agent.
func (t *Type) CalledBy(caller string) *Type {
	marked := *t
	userAgent := cty.ListVal([]cty.Value{cty.StringVal("caller/" + caller)})
	marked.meta = &value{cty.ObjectVal(map[string]cty.Value{"user_agent": userAgent})}
	return &marked
}

// HasTags reports whether "tags" is an argument, and a map of strings.
func (t *Type) HasTags() bool {
	of, ok := t.block.argument("tags")
	return ok && of.Equals(cty.Map(cty.String))
}

// HasRegion reports whether "region" is an argument.
func (t *Type) HasRegion() bool {
	_, ok := t.block.argument("region")
	return ok
}

// Config reads arguments in JSON.
func (t *Type) Config(arguments json.RawMessage) (Object, error) {
	config, err := t.block.parse(arguments)
	if err != nil {
		return Object{}, fmt.Errorf("the arguments of %s: %w", t.Name, err)
	}
	return Object{config}, nil
}

// HasID reports whether its state has an "id".
func (t *Type) HasID() bool { return t.block.objectType().HasAttribute("id") }

// Create makes a resource, and returns its state.
func (t *Type) Create(ctx context.Context, config Object) (Object, error) {
	return t.change(ctx, t.nothing(), config)
}

// Read refreshes a state. It needs little more than the id.
func (t *Type) Read(ctx context.Context, state Object) (Object, error) {
	read, err := t.call(ctx, "ReadResource", request{CurrentState: &value{state.value}})
	if err != nil {
		return Object{}, err
	}
	return t.unpack(read.NewState)
}

// PlanCreation returns the state that a creation would aim at, which has the schema's defaults.
func (t *Type) PlanCreation(ctx context.Context, config Object) (Object, error) {
	plan, err := t.plan(ctx, t.nothing(), config)
	if err != nil {
		return Object{}, err
	}
	return t.unpack(plan.PlannedState)
}

// Delete destroys a resource.
func (t *Type) Delete(ctx context.Context, state Object) error {
	_, err := t.change(ctx, state, t.nothing())
	return err
}

// ReplacedFor returns the arguments for which a change would replace the resource. It changes nothing.
func (t *Type) ReplacedFor(ctx context.Context, state, config Object) ([]string, error) {
	plan, err := t.plan(ctx, state, config)
	if err != nil {
		return nil, err
	}
	return plan.replacedFor(), nil
}

func (r *response) replacedFor() (arguments []string) {
	for _, path := range r.RequiresReplace {
		arguments = append(arguments, path.Steps[0].AttributeName)
	}
	return arguments
}

func (t *Type) plan(ctx context.Context, state, config Object) (*response, error) {
	return t.call(ctx, "PlanResourceChange", request{
		PriorState: &value{state.value}, Config: &value{config.value},
		ProposedNewState: &value{t.block.propose(state.value, config.value)},
	})
}

func (t *Type) change(ctx context.Context, state, config Object) (Object, error) {
	plan, err := t.plan(ctx, state, config)
	if err != nil {
		return Object{}, err
	}
	return t.apply(ctx, state, config, plan)
}

func (t *Type) apply(ctx context.Context, state, config Object, plan *response) (Object, error) {
	applied, err := t.call(ctx, "ApplyResourceChange", request{
		PriorState: &value{state.value}, Config: &value{config.value},
		PlannedState: &plan.PlannedState, PlannedPrivate: plan.PlannedPrivate, PlannedIdentity: plan.PlannedIdentity,
	})
	if err != nil {
		return Object{}, err
	}
	return t.unpack(applied.NewState)
}

func (t *Type) call(ctx context.Context, method string, req request) (*response, error) {
	req.TypeName, req.ProviderMeta = t.Name, t.meta
	return t.plugin.call(ctx, method, req)
}

func (t *Type) nothing() Object { return Object{cty.NullVal(t.block.objectType())} }

func (t *Type) unpack(state packed) (Object, error) {
	unpacked, err := msgpack.Unmarshal(state.Msgpack, t.block.objectType())
	return Object{unpacked}, err
}
