package server

import (
	"fmt"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"
)

func request(t *testing.T, observedExtra string) *fnv1.RunFunctionRequest {
	t.Helper()
	const managedFields = `"managedFields": [{"manager": "provider"}]`
	resource := func(extra string) string {
		return fmt.Sprintf(`{"resource": {"metadata": {%s "name": "managedFields"}, "spec": {%s}}}`, extra, managedFields)
	}
	whole, observed := resource(managedFields+","), resource(observedExtra)
	req := &fnv1.RunFunctionRequest{}
	text := fmt.Sprintf(
		`{"observed": {"composite": %[1]s, "resources": {"a": %[2]s, "b": %[2]s}}, "desired": {"resources": {"a": %[1]s}},
		"requiredResources": {"a": {"items": [%[2]s]}}, "extraResources": {"a": {"items": [%[2]s]}}}`,
		whole,
		observed,
	)
	if err := protojson.Unmarshal([]byte(text), req); err != nil {
		t.Fatal(err)
	}
	return req
}

func received(t *testing.T, frames ...[]byte) (wire wireRequest) {
	t.Helper()
	var data mem.BufferSlice
	for _, frame := range frames {
		data = append(data, mem.SliceBuffer(frame))
	}
	if err := newCodec().Unmarshal(data, &wire); err != nil {
		t.Fatal(err)
	}
	return wire
}

func TestOnlyObservedAndRequiredManagedFieldsAreLeftOut(t *testing.T) {
	wire, err := proto.Marshal(request(t, `"managedFields": [{"manager": "provider"}],`))
	if err != nil {
		t.Fatal(err)
	}
	got, err := received(t, wire[:9], wire[9:]).decode()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(request(t, ""), got, protocmp.Transform(), protocmp.IgnoreUnknown()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for size := range wire {
		want := proto.Unmarshal(wire[:size], &fnv1.RunFunctionRequest{})
		if _, err := received(t, wire[:size]).decode(); (err == nil) != (want == nil) {
			t.Fatalf("cut to %d bytes: got %v, want %v", size, err, want)
		}
	}
}
