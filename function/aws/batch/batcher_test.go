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

func (w word) ID() string { return string(w) }

// An echo lists the words that it is asked for, one call a second. A word such as "other:a" has a quota of its own.
type echo struct {
	// fail returns the error code for the latest of the calls, or nothing.
	fail  func(calls []string) string
	calls []string
}

func (*echo) Describe(w word) (Traits, error) {
	account, _, hasAccount := strings.Cut(string(w), ":")
	quota := Quota{Rate: 1, Burst: 1}
	if hasAccount {
		quota.Account = account
	}
	return Traits{Quota: quota, Shape: Shape{Questions: 4, PageSize: 4}, Key: string(w)}, nil
}

func (*echo) Matches(question, item word) bool { return question == item }

func (e *echo) NewCall(first word) Call[word, word] { return &echoCall{e, []word{first}} }

type echoCall struct {
	*echo
	words []word
}

func (c *echoCall) Fits(word) bool { return len(c.words) < 4 }
func (c *echoCall) Add(w word)     { c.words = append(c.words, w) }

func (c *echoCall) Fetch(context.Context, *string) (Page[word], error) {
	asked := ""
	for _, w := range c.words {
		asked += string(w)
	}
	c.calls = append(c.calls, asked)
	if code := c.fail(c.calls); code != "" {
		return Page[word]{}, &smithy.GenericAPIError{Code: code}
	}
	return Page[word]{Items: c.words}, nil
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
			outcome := New(api, nil).Ask(t.Context(), []word{"a"})[0]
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
		b := New(api, nil)
		b.Ask(t.Context(), []word{"a"}) // This uses up the burst, so that the next four share a call.
		var callers sync.WaitGroup
		for _, w := range []word{"a", "b", "c", "d"} {
			callers.Go(func() {
				if outcome := b.Ask(t.Context(), []word{w})[0]; slices.Contains(outcome.Items, w) == (w == "c") {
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
		b := New(&echo{fail: func([]string) string { return "" }}, nil)
		for _, w := range []word{"first:a", "second:a", "third:a"} {
			b.Ask(t.Context(), []word{w})
			time.Sleep(time.Second)
		}
		if len(b.queues) != 1 {
			t.Errorf("got %d queues, want only the last account's", len(b.queues))
		}
	})
}
