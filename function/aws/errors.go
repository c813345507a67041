package aws

// An Error is worded for the user. Every error of a lookup or of ParseKeys is one.
type Error struct {
	Kind ErrorKind
	// Cause and Fix are sentences with no full stop. Fix may be empty.
	Cause, Fix string
}

// An ErrorKind says what the user must do for the lookup to succeed.
type ErrorKind int

const (
	// Transient trouble may pass: throttling, timeouts, server and network errors, a long queue.
	Transient ErrorKind = iota
	// Denied lasts until the setup changes: no permission, a role that can't be assumed, no valid credentials.
	Denied
	// BadQuery is a query that AWS can't be asked, such as one with a misspelt region.
	BadQuery
	// TooLong is a listing that reached the page limit, or was still paging at the deadline.
	TooLong
)

// NewError returns an Error with the cause and the fix.
func NewError(kind ErrorKind, cause, fix string) *Error {
	return &Error{Kind: kind, Cause: cause, Fix: fix}
}

func (e *Error) Error() string {
	if e.Fix == "" {
		return e.Cause
	}
	return e.Cause + ". " + e.Fix
}
