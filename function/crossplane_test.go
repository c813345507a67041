package function

import (
	"context"
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
	"function-aws-importer/hack/test/pipeline"
)

// call leaves the request as it is; the function itself patches it in place.
func call(f *Function, req *fnv1.RunFunctionRequest) *fnv1.RunFunctionResponse {
	rsp, _ := f.RunFunction(context.Background(), proto.CloneOf(req))
	return rsp
}

// run is one reconcile's calls, with requirements answered from the cluster's objects.
func run(f *Function, req *fnv1.RunFunctionRequest, cluster ...*structpb.Struct) *fnv1.RunFunctionResponse {
	step := pipeline.Step{
		Call: func(req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) { return call(f, req), nil },
		Fetch: func(selector *fnv1.ResourceSelector) (items []*fnv1.Resource) {
			for _, o := range cluster {
				if selects(selector, object.Of(o)) {
					items = append(items, &fnv1.Resource{Resource: o})
				}
			}
			return items
		},
		HasKind: func(selector *fnv1.SchemaSelector) bool {
			return slices.ContainsFunc(cluster, func(crd *structpb.Struct) bool {
				return object.Of(crd).At("spec", "names").Text("kind") == selector.GetKind()
			})
		},
	}
	rsp, err := step.Run(req)
	if err != nil {
		panic(err)
	}
	return rsp
}

// nothingFor answers a response's requirements from an empty cluster.
func nothingFor(rsp *fnv1.RunFunctionResponse) map[string]*fnv1.Resources {
	answers := map[string]*fnv1.Resources{}
	for name := range rsp.GetRequirements().GetResources() {
		answers[name] = &fnv1.Resources{}
	}
	return answers
}

func selects(selector *fnv1.ResourceSelector, o object.Object) bool {
	ref, wanted := o.Ref(), object.Ref{APIVersion: selector.GetApiVersion(), Kind: selector.GetKind()}
	if ref.GroupKind() != wanted.GroupKind() {
		return false
	}
	if selector.GetMatchLabels() == nil {
		return ref.Name == selector.GetMatchName() && ref.Namespace == selector.GetNamespace()
	}
	for key, value := range selector.GetMatchLabels().GetLabels() {
		if o.At("metadata", "labels").Text(key) != value {
			return false
		}
	}
	return selector.GetNamespace() == "" || ref.Namespace == selector.GetNamespace()
}

func fatalMessage(rsp *fnv1.RunFunctionResponse) string {
	return messageOf(rsp, fnv1.Severity_SEVERITY_FATAL)
}

func messageOf(rsp *fnv1.RunFunctionResponse, severity fnv1.Severity) (message string) {
	for _, result := range rsp.GetResults() {
		if result.GetSeverity() == severity {
			message += result.GetMessage()
		}
	}
	return message
}

func reasonOf(rsp *fnv1.RunFunctionResponse) string { return rsp.GetConditions()[0].GetReason() }

func isRecoverable(rsp *fnv1.RunFunctionResponse) bool {
	return rsp.GetConditions()[0].GetStatus() == fnv1.Status_STATUS_CONDITION_TRUE
}
