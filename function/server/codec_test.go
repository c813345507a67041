package server

import (
	"bytes"
	"fmt"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
)

func requirementsOfTen() *fnv1.Requirements {
	selectors := map[string]*fnv1.ResourceSelector{}
	for i := range 10 {
		labels := &fnv1.MatchLabels{Labels: map[string]string{"a": "1", "b": "2", "c": "3"}}
		selectors[fmt.Sprint("config-", i)] = &fnv1.ResourceSelector{
			Kind:  "ProviderConfig",
			Match: &fnv1.ResourceSelector_MatchLabels{MatchLabels: labels},
		}
	}
	return &fnv1.Requirements{Resources: selectors}
}

func TestRequirementsAreSentInAFixedOrder(t *testing.T) {
	want, err := proto.MarshalOptions{Deterministic: true}.Marshal(requirementsOfTen())
	if err != nil {
		t.Fatal(err)
	}
	response := &fnv1.RunFunctionResponse{
		Requirements: requirementsOfTen(),
		Context:      &structpb.Struct{Fields: map[string]*structpb.Value{"a": structpb.NewBoolValue(true)}},
		Results:      []*fnv1.Result{{Message: "kept"}},
	}
	before := proto.Clone(response)
	for range 50 {
		sent, err := newCodec().Marshal(response)
		if err != nil || bytes.Count(sent.Materialize(), want) != 1 {
			t.Fatalf("the requirements are not sorted, or %v", err)
		}
		if !proto.Equal(response, before) {
			t.Fatal("the response was changed")
		}
		got := &fnv1.RunFunctionResponse{}
		if err := proto.Unmarshal(sent.Materialize(), got); err != nil || !proto.Equal(got, before) {
			t.Fatalf("got %v, %v, want %v", got, err, before)
		}
	}
}
