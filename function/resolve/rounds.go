package resolve

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/match"
	"function-aws-importer/function/state"
	"function-aws-importer/function/state/object"
)

const (
	contextKey = "aws-importer.fn.wellhub.cloud/evidence"
	// maxCarried leaves the rest of Crossplane's 4 MiB to the desired state.
	maxCarried = 1 << 20
	maxDecoded = 64 << 20
)

// Rounds is what one reconcile remembers between Crossplane's calls. Crossplane answers
// requirements by calling again, and passes the pipeline's context from each call to the next.
// The evidence travels in that context, so that AWS is asked only once. An import of a VPC goes like this:
//
//	call 1   lists the VPC, and requires its ProviderConfig and the MR that its tags name; leaves the listing in the context
//	call 2   takes the listing from the context, checks the account and the holder, and requires nothing more; this response counts
type Rounds struct {
	XR       string
	Evidence *match.Evidence
	// Required is by key. It only grows, since Crossplane stops once it is the same twice in a row.
	Required map[string]state.Requirement

	hasGrown, isFirst bool
}

// TakeRounds removes what the previous call left from the request's context, and returns it.
func TakeRounds(req *fnv1.RunFunctionRequest) *Rounds {
	xr := object.Of(req.GetObserved().GetComposite().GetResource())
	fresh := func() *Rounds {
		id := xr.Ref().String() + " " + xr.At("metadata").Text("uid")
		return &Rounds{XR: id, Evidence: match.NewEvidence(), Required: map[string]state.Requirement{}}
	}
	context, r := object.Of(req.GetContext()), fresh()
	if text := context.Text(contextKey); text == "" || decode(text, r) != nil || r.XR != fresh().XR || r.Evidence == nil {
		r = fresh()
		r.isFirst = true
	}
	if _, carried := context[contextKey]; carried {
		if delete(context, contextKey); len(context) == 0 {
			req.Context = nil
		}
	}
	return r
}

// Require adds to what Crossplane is asked for.
func (r *Rounds) Require(requirements []state.Requirement) {
	for _, requirement := range requirements {
		if _, had := r.Required[requirement.Key()]; !had {
			r.Required[requirement.Key()], r.hasGrown = requirement, true
		}
	}
}

// IsLast reports whether Crossplane will take this call's response.
// Version 2.4 does so at once if its first request had all the answers.
func (r *Rounds) IsLast(objects state.ObjectSource) bool {
	isUnanswered := func(requirement state.Requirement) bool {
		_, answered := objects.Sent(requirement)
		return !answered
	}
	return !r.hasGrown || r.isFirst && !slices.ContainsFunc(slices.Collect(maps.Values(r.Required)), isUnanswered)
}

// LeaveIn puts the rounds into the response's context. Evidence that is too large is left out, and gathered again.
func (r *Rounds) LeaveIn(rsp *fnv1.RunFunctionResponse) {
	text := encode(r)
	if len(text) > maxCarried {
		text = encode(&Rounds{XR: r.XR, Evidence: match.NewEvidence(), Required: r.Required})
	}
	if rsp.GetContext().GetFields() == nil {
		rsp.Context = &structpb.Struct{Fields: object.Object{}}
	}
	object.Of(rsp.GetContext()).Set(contextKey, text)
}

// zips are reused, since each takes a megabyte to make.
var zips = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func encode(r *Rounds) string {
	var packed bytes.Buffer
	zip, _ := zips.Get().(*gzip.Writer)
	defer zips.Put(zip)
	zip.Reset(&packed)
	// Neither a buffer nor these types can fail.
	_ = json.NewEncoder(zip).Encode(r)
	_ = zip.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func decode(text string, into *Rounds) error {
	zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)))
	if err != nil {
		return err
	}
	return json.NewDecoder(io.LimitReader(zip, maxDecoded)).Decode(into)
}
