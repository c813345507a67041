package batch

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/aws/smithy-go"
	"github.com/google/go-cmp/cmp"

	"function-aws-importer/function/aws"
)

// These tests use the smallest adapter. Those of the packages tagging and liveness put the policy under load.

type word string

func (w word) ID() string          { return string(w) }
func (w word) Field(string) string { return string(w) }

// An echo lists the words that it is asked for, one call a second.
type echo struct {
	// fail returns the error code for the latest of the calls, or nothing.
	fail  func(calls []string) string
	calls []string
}

func (e *echo) question(w word) []Question[word] {
	q := Question[word]{
		Quota:   Quota{Rate: 1, Burst: 1},
		Shape:   Shape{Values: 4, PageSize: 4},
		Filters: []Filter{{Key: "word", Values: []string{string(w)}}},
		Fetch:   e.fetch,
	}
	return []Question[word]{q}
}

func (e *echo) fetch(_ context.Context, filters []Filter, _ *string) (page Page[word], err error) {
	e.calls = append(e.calls, strings.Join(filters[0].Values, ""))
	if code := e.fail(e.calls); code != "" {
		return page, &smithy.GenericAPIError{Code: code}
	}
	for _, v := range filters[0].Values {
		page.Items = append(page.Items, word(v))
	}
	return page, nil
}

func TestWhatIsRetried(t *testing.T) {
	for _, tc := range []struct {
		codes []string
		want  aws.Failure
	}{
		{[]string{"Throttling", "InternalError", "Throttling", "InternalError", ""}, ""},
		{[]string{"InternalError", "Throttling", "InternalError", "InternalError"}, aws.Passing},
		{[]string{"RequestTimeout", "RequestTimeout", "RequestTimeout", "RequestTimeout", ""}, ""},
		{[]string{"PaginationTokenExpiredException", ""}, ""},
		{slices.Repeat([]string{"PaginationTokenExpiredException"}, 3), aws.Passing},
		{[]string{"AccessDenied"}, aws.Denial},
		{[]string{"AuthFailure"}, aws.Lasting},
	} {
		synctest.Test(t, func(t *testing.T) {
			api := &echo{fail: func(calls []string) string { return tc.codes[len(calls)-1] }}
			outcome := New[word](nil).Ask(t.Context(), api.question("a"))[0]
			if aws.FailureOf(outcome.Err) != tc.want || len(api.calls) != len(tc.codes) {
				t.Errorf("%q: got %v after %d calls", tc.codes, outcome.Err, len(api.calls))
			}
		})
	}
}

func TestARejectedCallIsSplitUntilTheBadValueIsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := &echo{fail: func(calls []string) string {
			if strings.Contains(calls[len(calls)-1], "c") {
				return "InvalidParameterValue"
			}
			return ""
		}}
		b := New[word](nil)
		b.Ask(t.Context(), api.question("a")) // This uses up the burst, so that the next four share a call.
		var callers sync.WaitGroup
		for _, w := range []word{"a", "b", "c", "d"} {
			callers.Go(func() {
				if outcome := b.Ask(t.Context(), api.question(w))[0]; slices.Contains(outcome.Items, w) == (w == "c") {
					t.Errorf("%s: got %+v", w, outcome)
				}
			})
			time.Sleep(time.Millisecond)
		}
		callers.Wait()
		if diff := cmp.Diff([]string{"a", "abcd", "ab", "cd", "c", "d"}, api.calls); diff != "" {
			t.Errorf("calls (-want +got):\n%s", diff)
		}
	})
}

func TestARestedQueueIsForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := &echo{fail: func([]string) string { return "" }}
		b := New[word](nil)
		for _, account := range []string{"first", "second", "third"} {
			questions := api.question("a")
			questions[0].Quota.Account = account
			b.Ask(t.Context(), questions)
			time.Sleep(time.Second)
		}
		if len(b.queues) != 1 {
			t.Errorf("got %d queues, want only the last account's", len(b.queues))
		}
	})
}
