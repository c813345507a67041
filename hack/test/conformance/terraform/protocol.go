package terraform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/go-cty/cty/msgpack"
	_ "github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server" // It registers the protocol's messages.
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/dynamicpb"
)

// The protocol's own Go types are internal to its library. So request and response
// have the fields that are used of all its messages, and are converted through JSON.
type request struct {
	TypeName         string          `json:"typeName,omitempty"`
	Config           *value          `json:"config,omitempty"`
	CurrentState     *value          `json:"currentState,omitempty"`
	PriorState       *value          `json:"priorState,omitempty"`
	ProposedNewState *value          `json:"proposedNewState,omitempty"`
	PlannedState     *packed         `json:"plannedState,omitempty"`
	PlannedPrivate   []byte          `json:"plannedPrivate,omitempty"`
	PlannedIdentity  json.RawMessage `json:"plannedIdentity,omitempty"`
	ProviderMeta     *value          `json:"providerMeta,omitempty"`
}

type response struct {
	Diagnostics     []diagnostic      `json:"diagnostics"`
	Provider        schema            `json:"provider"`
	ResourceSchemas map[string]schema `json:"resourceSchemas"`
	NewState        packed            `json:"newState"`
	PlannedState    packed            `json:"plannedState"`
	PlannedPrivate  []byte            `json:"plannedPrivate"`
	PlannedIdentity json.RawMessage   `json:"plannedIdentity"`
	RequiresReplace []attributePath   `json:"requiresReplace"`
	// LegacyTypeSystem means that Terraform's SDK made the plan, and not its framework.
	LegacyTypeSystem bool `json:"legacyTypeSystem"`
}

type diagnostic struct {
	Severity string `json:"severity"`
	Summary  string `json:"summary"`
	Detail   string `json:"detail"`
}

type attributePath struct {
	Steps []struct {
		AttributeName string `json:"attributeName"`
	} `json:"steps"`
}

// packed is a value as it travels.
type packed struct {
	Msgpack []byte `json:"msgpack"`
}

type value struct{ cty.Value }

func (v value) MarshalJSON() ([]byte, error) {
	data, err := msgpack.Marshal(v.Value, v.Type())
	if err != nil {
		return nil, err
	}
	return json.Marshal(packed{data})
}

func (p *Plugin) call(ctx context.Context, method string, req request) (*response, error) {
	found, err := protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName("tfplugin5.Provider." + method))
	if err != nil {
		return nil, err
	}
	descriptor := found.(protoreflect.MethodDescriptor)
	in, out := dynamicpb.NewMessage(descriptor.Input()), dynamicpb.NewMessage(descriptor.Output())

	text, err := json.Marshal(req)
	if err != nil {
		return nil, err
	}
	if err := protojson.Unmarshal(text, in); err != nil {
		return nil, err
	}
	if err := p.conn.Invoke(ctx, "/tfplugin5.Provider/"+method, in, out); err != nil {
		return nil, fmt.Errorf("%s: %w", method, err)
	}
	if text, err = protojson.Marshal(out); err != nil {
		return nil, err
	}
	var resp response
	if err := json.Unmarshal(text, &resp); err != nil {
		return nil, err
	}
	return &resp, resp.err()
}

func (r *response) err() error {
	var errs []error
	for _, d := range r.Diagnostics {
		if d.Severity == "ERROR" {
			errs = append(errs, errors.New(strings.TrimSpace(d.Summary+" "+d.Detail)))
		}
	}
	return errors.Join(errs...)
}
