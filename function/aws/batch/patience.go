package batch

import "time"

// patienceTimer fires when the ticket's patience may have run out. For a ticket with no patience set, it never fires.
func (b *Batcher[I]) patienceTimer(t *ticket[I]) <-chan time.Time {
	if t.Patience <= 0 || t.party == nil {
		return nil
	}
	return time.After(b.patienceLeft(t))
}

// patienceLeft subtracts the time that AWS has owed a page of the ticket's listing, or of the one that blocks the ticket.
func (b *Batcher[I]) patienceLeft(t *ticket[I]) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	l := t.blocker()
	if l == nil || l.silentSince.IsZero() {
		return t.Patience
	}
	return t.Patience - min(time.Since(l.silentSince), time.Since(t.party.arrived))
}
