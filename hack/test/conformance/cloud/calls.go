package cloud

import (
	"cmp"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A Call is an operation's name, such as CreateTags. A REST API doesn't send that, so there it is the method and the address.
type Call string

var (
	callerInUserAgent = regexp.MustCompile(`\bcaller/(\S+)`)

	reads     = regexp.MustCompile(`^(Get|BatchGet|Describe|List|Search)[A-Z]|^(GET|HEAD) |^POST /v1/describe`)
	tagWrites = regexp.MustCompile(`^(Tag|Untag)[A-Z]|^(Create|Delete|Add|Remove|Change)Tags((To|From|For)[A-Z]\w*)?$|` +
		`^(POST|PUT|DELETE) (/[^/]+)?/(resource-)?tags/|[?&]tagging\b`)
)

// WritesTags reports whether tags are all that the call changes.
func (c Call) WritesTags() bool { return tagWrites.MatchString(string(c)) }

// Matches takes a pattern in which * stands for one part of an address.
func (c Call) Matches(pattern string) bool {
	matches, _ := path.Match(pattern, string(c)) // A malformed pattern matches nothing.
	return matches
}

// Writes returns the calls, other than reads, that had "caller/" and this name in their User-Agent.
func (a *AWS) Writes(caller string) []Call {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.writes[caller])
}

func (a *AWS) record(r *http.Request, body []byte) {
	caller := callerInUserAgent.FindStringSubmatch(r.UserAgent())
	if call := nameOf(r, body); caller != nil && !reads.MatchString(call) {
		a.writes[caller[1]] = append(a.writes[caller[1]], Call(call))
	}
}

func nameOf(r *http.Request, body []byte) string {
	target := r.Header.Get("X-Amz-Target")
	address := r.URL.Path
	if keys := slices.Sorted(maps.Keys(r.URL.Query())); len(keys) > 0 {
		address += "?" + strings.Join(keys, "&")
	}
	return cmp.Or(target[strings.LastIndex(target, ".")+1:], formOf(body).Get("Action"), r.Method+" "+address)
}
