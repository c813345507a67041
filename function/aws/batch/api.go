package batch

import (
	"context"
	"time"

	"golang.org/x/time/rate"
)

// An API adapts one of AWS's APIs to a Batcher. Q is a question, and I is an item that AWS lists.
type API[Q any, I Item] interface {
	// Describe says how to queue the question. An error becomes the question's outcome, and AWS isn't asked.
	Describe(question Q) (Traits, error)
	// NewCall returns a call that asks one question.
	NewCall(first Q) Call[Q, I]
	// Matches reports whether the item answers the question. A merged call lists more than any one question wants.
	Matches(question Q, item I) bool
}

// A Call is a request to AWS that questions of one lane are merged into.
type Call[Q any, I Item] interface {
	// Fits reports whether the call has room for the question.
	Fits(question Q) bool
	// Add widens the call to cover the question.
	Add(question Q)
	// Fetch makes one attempt to get a page. The token is nil for the first page.
	Fetch(ctx context.Context, token *string) (Page[I], error)
}

// An Item is an entry of a listing. AWS may list an item twice, and the ID shows that.
type Item interface{ ID() string }

// A Page is one reply of AWS. Next is the token of the following page, and is empty on the last.
type Page[I Item] struct {
	Items []I
	Next  string
}

// Traits are all that a Batcher knows about a question.
type Traits struct {
	Quota Quota
	Lane  Lane
	// Shape must be the same for all questions of a lane.
	Shape Shape
	// Key is the same for those questions of a lane that have the same answer.
	Key string
	// Expected is about how many items will match, if more than one. The number only steers the merging and the order.
	Expected int
	// Patience, if set, fails the question once AWS has sent no page for so long. Waiting in the queue doesn't count.
	Patience time.Duration
}

// A Quota is an allowance of calls. Questions with equal quotas compete for the same turns.
type Quota struct {
	Service, Account, Region string
	Rate                     rate.Limit
	Burst                    int
}

// A Lane is what questions must have in common to share a call.
type Lane struct {
	// Identity is a fingerprint, so that no caller gets an answer through another's credentials.
	Identity          string
	Region, Operation string
	// Background lanes get only the turns that nobody else wants.
	Background bool
}

// A Shape says what the calls of a lane can do.
type Shape struct {
	// Questions is about how many questions fill a call, and PageSize is how many items fill a page.
	Questions, PageSize int
	// Unique means that a question matches at most one item, so a listing can end once each question has a match.
	Unique bool
	// Unfiltered means that a call lists everything, whatever was asked. Only one such listing runs at a time in
	// a lane, because several would take each other's turns until none could finish.
	Unfiltered bool
}

// An Outcome is the result of one question.
type Outcome[I Item] struct {
	// Items are the matches, sorted by ID. With an error they are only those seen so far, in no order.
	// Equal questions share the slice, so don't change it.
	Items []I
	// Err is an error of the API, or one of this package's.
	Err error
	// Unfinished means that the caller's time, or the room in the queue, ran out. AWS may have been well.
	Unfinished bool
}
