package hold

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"function-aws-importer/function/state/object"
)

var rootOfAccount = regexp.MustCompile(`^arn:[\w-]+:iam::(\d{12}):root$`)

// parseJSON returns nil unless the text is a JSON object or list.
func parseJSON(text string) *structpb.Value {
	text, value := strings.TrimSpace(text), &structpb.Value{}
	if !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") || value.UnmarshalJSON([]byte(text)) != nil {
		return nil
	}
	return value
}

// isSameJSON is false unless both texts are JSON.
func isSameJSON(wantedText, liveText string) bool {
	wanted, live := parseJSON(wantedText), parseJSON(liveText)
	if wanted == nil || live == nil {
		return false
	}
	wantedPolicy, livePolicy := object.Of(wanted.GetStructValue()), object.Of(live.GetStructValue())
	if wantedPolicy["Statement"] == nil || livePolicy["Statement"] == nil {
		return proto.Equal(wanted, live)
	}
	delete(wantedPolicy, "Version")
	delete(livePolicy, "Version")
	return meaningInPolicy(wanted) == meaningInPolicy(live)
}

// meaningInPolicy spells alike what IAM takes to be the same, and rewrites: a list in any order, a list of one and its item,
// an empty value and none, true and "true", and an account and its root's ARN. It is "" for an empty value.
func meaningInPolicy(v *structpb.Value) string {
	var parts []string
	fields := v.GetStructValue().GetFields()
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if meaning := meaningInPolicy(fields[key]); meaning != "" {
			parts = append(parts, fmt.Sprintf("%q:%s", key, meaning))
		}
	}
	if len(parts) > 0 {
		return "{" + strings.Join(parts, ",") + "}"
	}
	for _, item := range v.GetListValue().GetValues() {
		parts = append(parts, meaningInPolicy(item))
	}
	slices.Sort(parts)
	switch parts = slices.Compact(parts); {
	case len(parts) == 1:
		return parts[0]
	case len(parts) > 1:
		return "[" + strings.Join(parts, ",") + "]"
	case object.TextOf(v) == "":
		return ""
	}
	return strconv.Quote(rootOfAccount.ReplaceAllString(object.TextOf(v), "$1"))
}
