package liveness

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"

	turns "function-aws-importer/function/aws/batch"
)

// batchTimeout covers all of a batch's pages and retries.
const batchTimeout = 10 * time.Second

var errEndless = errors.New("repeated page token")

// A batch is the tickets that one call, with its pages, answers. The Checker's mutex guards waiting.
type batch struct {
	lane    *lane
	tickets []*ticket

	// The context belongs to no caller, so that one who leaves cancels no other.
	ctx     context.Context
	cancel  context.CancelFunc
	waiting int
}

// takeBatch removes as many tickets from the queue as fit in a call. It returns nil if none needs one.
func (c *Checker) takeBatch(l *lane) *batch {
	c.mu.Lock()
	defer c.mu.Unlock()
	turns.Sort(&l.line, l.queue, func(p *party) turns.Claim { return turns.Claim{Request: p.request} })
	b, ids := &batch{lane: l}, map[string]bool{}
	hasRoomFor := func(t *ticket) bool { return ids[t.id] || len(ids) < l.key.api.form.maxIDs() }
	for _, p := range l.queue {
		for ; len(p.tickets) > 0 && (p.tickets[0].left || hasRoomFor(p.tickets[0])); p.tickets = p.tickets[1:] {
			switch t := p.tickets[0]; {
			case t.left:
			case c.isDenied(l.key, t.id):
				t.answer <- t.denied()
			default:
				ids[t.id], t.batch = true, b
				b.tickets = append(b.tickets, t)
				p.request.Served()
			}
		}
	}
	l.queue = slices.DeleteFunc(l.queue, func(p *party) bool { return len(p.tickets) == 0 })
	if len(b.tickets) == 0 {
		return nil
	}
	b.waiting = len(b.tickets)
	b.ctx, b.cancel = context.WithTimeout(context.Background(), batchTimeout)
	return b
}

func (c *Checker) run(b *batch) {
	defer b.cancel()
	c.answer(b, b.tickets)
}

// answer makes the call for some of the batch's tickets.
func (c *Checker) answer(b *batch, tickets []*ticket) {
	ids := idsOf(tickets)
	states, err := c.read(b, ids)
	isMerged := tickets[0].party != tickets[len(tickets)-1].party && b.lane.key.api.form == filtered
	if isMerged && isAboutValues(err) {
		// Asking again for each half keeps one XR's id from leaving the others' unchecked.
		for half := range slices.Chunk(tickets, (len(tickets)+1)/2) {
			_ = c.caller.wait(b.ctx, b.lane.to) // If the time is up, the call fails at once.
			c.answer(b, half)
		}
		return
	}
	isDenied := classify(err) == denied
	if isDenied {
		c.denials.put(b.lane.key.denial(ids[0]), struct{}{})
	}
	for _, t := range tickets {
		switch state, seen := states[t.id]; {
		case seen:
			t.answer <- t.liveness(state)
		case err == nil:
			t.answer <- t.liveness(Gone)
		case isDenied:
			t.answer <- t.denied()
		default:
			t.answer <- t.liveness(Unknown)
		}
	}
}

func idsOf(tickets []*ticket) []string {
	ids := make([]string, len(tickets))
	for i, t := range tickets {
		ids[i] = t.id
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// read returns the states that it saw, even if it fails later. With no error, what it didn't see doesn't exist.
func (c *Checker) read(b *batch, ids []string) (map[string]State, error) {
	states, tokens := map[string]State{}, map[string]bool{}
	for r := (request{ids: ids}); ; {
		p, err := c.fetch(b, r)
		if err != nil {
			return states, err
		}
		for _, id := range ids {
			if state, ok := p.states[id]; ok {
				states[id] = state
			}
		}
		if p.next == "" || len(states) == len(ids) {
			return states, nil
		}
		if tokens[p.next] {
			return states, errEndless
		}
		tokens[p.next], r.token = true, &p.next
		if err := c.caller.wait(b.ctx, b.lane.to); err != nil {
			return states, err
		}
	}
}

func (c *Checker) fetch(b *batch, r request) (p page, err error) {
	a := b.lane.key.api
	err = c.caller.call(b.ctx, b.lane.to, func(cfg aws.Config) (err error) {
		p, err = a.fetch(b.ctx, cfg, r)
		if a.notFound != "" && errorCode(err) == a.notFound {
			p, err = r.only(Gone), nil
		}
		return err
	})
	return p, err
}
