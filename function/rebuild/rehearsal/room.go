package rehearsal

import "time"

// forgetAfter is how long an XR keeps its place without a reconcile. It may have been deleted.
const forgetAfter = 5 * time.Minute

// A room bounds the memory of the rehearsals that run at once. The Scheduler's mutex guards it.
//
// A rehearsal starts only in a reconcile of its XR, so nobody can queue. With bytes alone, small XRs would take every gap and a large
// one would never fit. So the XR that has been due longest among those that were turned away gets a spare seat at its next reconcile.
type room struct {
	free        int64
	isSpareBusy bool
	// next is the XR that the spare seat is kept for. It is zero if there is none.
	next struct {
		xr        string
		due, seen time.Time
	}
}

// enter returns nil if the XR must come again. Otherwise the caller must call leave.
func (r *room) enter(xr string, due time.Time, bytes int64) (leave func()) {
	if time.Since(r.next.seen) > forgetAfter {
		r.next.xr = ""
	}
	isNext := r.next.xr == xr
	switch {
	case bytes <= r.free:
		r.free -= bytes
		leave = func() { r.free += bytes }
	case !r.isSpareBusy && (isNext || r.next.xr == ""):
		r.isSpareBusy = true
		leave = func() { r.isSpareBusy = false }
	case isNext || r.next.xr == "" || due.Before(r.next.due):
		r.next.xr, r.next.due, r.next.seen = xr, due, time.Now()
	}
	if leave != nil && isNext {
		r.next.xr = ""
	}
	return leave
}
