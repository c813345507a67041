package fake

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// services are by the name for which their calls are signed.
var services = map[string]service{
	"ec2":            {readEC2, writeEC2Error},
	"route53":        {readRoute53, writeXMLError},
	"kms":            {readKMS, writeError},
	"secretsmanager": {readSecretsManager, writeError},
	"sts":            {readSTS, writeXMLError},
}

type service struct {
	// read returns false for a call that the fake doesn't serve.
	read       func(r *http.Request, at place) (question, bool)
	writeError func(w http.ResponseWriter, code string)
}

// A question is a call to a service, whatever its protocol.
type question struct {
	action string
	ids    []string
	// invalid is the error code for a call that AWS would refuse.
	invalid string
	// notFound is the error code for an empty answer, if that is an error.
	notFound string
	// matches picks from the account's resources. It is nil if the answer lists none.
	matches func(Resource) bool
	token   string
	// pageSize is zero if the API has no pages.
	pageSize int
	write    func(found []Resource, next string) string
}

func (a *AWS) serveService(w http.ResponseWriter, r *http.Request, name string, at place) {
	s, ok := services[name]
	var q question
	if ok {
		q, ok = s.read(r, at)
	}
	if !ok {
		http.NotFound(w, r)
		return
	}
	body, fault := a.answerService(name, at, q)
	if a.delay(r.Context(), fault) != nil {
		return
	}
	switch {
	case fault.Error != "":
		s.writeError(w, fault.Error)
	case fault.Behaviour == Garbled:
		_, _ = io.WriteString(w, garbledBody)
	case fault.Behaviour != EmptyBody:
		_, _ = io.WriteString(w, body)
	}
}

// answerService answers from what AWS held when the call arrived.
func (a *AWS) answerService(name string, at place, q question) (body string, fault Fault) {
	a.mu.Lock()
	defer a.mu.Unlock()
	var found []Resource
	for _, r := range a.resources {
		if q.matches != nil && r.Account == at.account && r.State != Gone && q.matches(r) {
			found = append(found, r)
		}
	}
	offset, validToken := offsetOf(q.token)
	switch {
	case q.invalid != "":
		fault.Error = q.invalid
	case !validToken:
		fault.Error = "InvalidPaginationToken"
	default:
		fault = a.nextFault(name, at, q.ids)
	}
	if len(found) == 0 && fault == (Fault{}) {
		fault.Error = q.notFound
	}
	next := ""
	if q.pageSize > 0 {
		size := min(q.pageSize, cmp.Or(a.fixture.PageSize, q.pageSize))
		found, next = cut(found, offset, size, fault.Behaviour, len(a.serviceCalls))
	}

	call := ServiceCall{Service: name, Action: q.action, Account: at.account, Region: at.region}
	call.IDs = slices.Sorted(slices.Values(q.ids))
	call.Result = cmp.Or(fault.Error, string(fault.Behaviour), fmt.Sprintf("%d found", len(found)))
	if q.matches == nil && fault == (Fault{}) {
		call.Result = "ok"
	}
	a.serviceCalls = append(a.serviceCalls, call)
	return q.write(found, next), fault
}

// offsetOf reads a token, which is the offset, a colon, and something to make it fresh.
func offsetOf(token string) (int, bool) {
	text, _, _ := strings.Cut(cmp.Or(token, "0"), ":")
	offset, err := strconv.Atoi(text)
	return max(offset, 0), err == nil && offset >= 0
}

// cut returns one page, and the token for the next.
func cut(all []Resource, offset, size int, behaviour Behaviour, fresh int) (page []Resource, token string) {
	offset = min(offset, len(all))
	end := min(offset+size, len(all))
	switch {
	case behaviour == EmptyPage:
		end, token = offset, fmt.Sprintf("%d:%d", offset, fresh)
	case behaviour == RepeatPage:
		token = fmt.Sprintf("%d:%d", offset, fresh)
	case behaviour == SameToken:
		token = "0:"
	case end < len(all):
		token = fmt.Sprintf("%d:%d", end, fresh)
	}
	return all[offset:end], token
}

// is reports whether the ARN is the service's, with the type before its id.
func (r Resource) is(service, resourceType string) bool {
	return strings.Contains(r.ARN, ":"+service+":") && strings.Contains(r.ARN, ":"+resourceType+"/")
}

func (r Resource) id() string { return r.ARN[strings.LastIndex(r.ARN, "/")+1:] }

// isDeleted serves the kinds that have no such state, and vanish instead.
func (r Resource) isDeleted() bool {
	return r.State == "deleted" || r.State == "deleting" || r.State == "terminated"
}
