package batch

import (
	"context"

	"golang.org/x/time/rate"
)

// A Question asks for the items that pass all of its filters. An adapter turns what its callers ask into Questions.
type Question[I Item] struct {
	Quota Quota
	Lane  Lane
	// Shape and Fetch must be alike for all questions of a lane, because a merged call uses those of any one.
	Shape   Shape
	Fetch   FetchFunc[I]
	Filters []Filter
	// Expected is about how many items will match, if more than one. The number only steers the merging and the order.
	Expected int
	// Err, if set, is the question's outcome, and AWS isn't asked.
	Err error
}

// A FetchFunc makes one attempt to get a page for the merged filters. The token is nil for the first page.
type FetchFunc[I Item] func(ctx context.Context, filters []Filter, token *string) (Page[I], error)

// A Page is one reply of AWS. Next is the token of the following page, and is empty on the last.
type Page[I Item] struct {
	Items []I
	Next  string
}

// An Item is an entry of a listing.
type Item interface {
	// ID shows when AWS lists an item twice.
	ID() string
	// Field returns the value that a filter with the key tests.
	Field(key string) string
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
	// Values is how many values a filter takes, and PageSize is how many items fill a page.
	Values, PageSize int
	// Unique means that a question wants only one item, so a listing can end once each question has a match.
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
}
