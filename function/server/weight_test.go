package server

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// wireOf is a request with one observed resource, which has the JSON as its spec.
func wireOf(t *testing.T, spec string) wireRequest {
	t.Helper()
	req := &fnv1.RunFunctionRequest{}
	text := fmt.Sprintf(`{"meta": {"tag": "ours"}, "observed": {"resources": {"a": {"resource": {"spec": %s}}}}}`, spec)
	if err := protojson.Unmarshal([]byte(text), req); err != nil {
		t.Fatal(err)
	}
	wire, err := proto.Marshal(req)
	if err != nil {
		t.Fatal(err)
	}
	return received(t, wire)
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestTheWeightIsCloseToWhatDecodingTakes(t *testing.T) {
	for name, item := range map[string]string{
		"nulls":         `null`,
		"numbers":       `1`,
		"short texts":   `"eu-west-1"`,
		"long texts":    `"` + strings.Repeat("x", 1000) + `"`,
		"empty lists":   `[]`,
		"small objects": `{"a": {"b": 1}}`,
		"nine fields":   `{"a": "1", "b": "1", "c": "1", "d": "1", "e": "1", "f": "1", "g": "1", "h": "1", "i": "1"}`,
	} {
		wire := wireOf(t, "["+strings.Repeat(item+",", 20_000)+"null]")
		liveBytes() // Pools are emptied by the second collection.
		before := liveBytes()
		req, err := wire.decode()
		taken := liveBytes() - before
		runtime.KeepAlive(req)
		if ratio := float64(wire.weight()) / float64(taken); err != nil || ratio < 0.8 || ratio > 1.5 {
			t.Errorf("%s: the weight is %.2f times the %d bytes taken, or %v", name, ratio, taken, err)
		}
	}
}
