package liveness

import (
	"cmp"
	"fmt"
	"time"

	turns "function-aws-importer/function/aws/batch"
	"function-aws-importer/function/aws/tagging"
)

// A laneKey is what probes must have in common to share a call.
type laneKey struct {
	identity, region string
	api              *api
}

// A lane is the queue for one laneKey. It exists while it has work.
type lane struct {
	key   laneKey
	to    endpoint
	line  turns.Line
	queue []*party
}

// A party is the tickets that one call of Liveness has queued in a lane.
type party struct {
	request *turns.Request
	tickets []*ticket
}

// A ticket is one probe on its way. The Checker's mutex guards batch and left.
type ticket struct {
	target
	party  *party
	answer chan Liveness
	batch  *batch
	left   bool
}

// A denial is a call that AWS refused. Only a single API's has an id.
type denial struct {
	lane laneKey
	id   string
}

func (k laneKey) denial(id string) denial {
	if k.api.form != single {
		id = ""
	}
	return denial{k, id}
}

// enqueue adds all probes at once, so that they can share the first call.
func (c *Checker) enqueue(request *turns.Request, probes []Probe) []*ticket {
	c.mu.Lock()
	defer c.mu.Unlock()
	tickets, parties := make([]*ticket, len(probes)), map[laneKey]*party{}
	for i, p := range probes {
		target, ok := targetOf(p.Kind, p.ARN)
		target.region = cmp.Or(target.region, p.Region)
		t := &ticket{target: target, answer: make(chan Liveness, 1)}
		tickets[i] = t
		key := laneKey{p.Identity.Fingerprint(), p.Region, t.api}
		switch {
		case !ok:
			t.answer <- Liveness{}
		case !tagging.IsRegion(p.Region), t.region != p.Region:
			// Any other region would say that it is gone.
			t.answer <- t.liveness(Unknown)
		case c.isDenied(key, t.id):
			t.answer <- t.denied()
		default:
			if parties[key] == nil {
				l := c.lane(key, p.Identity, t.account)
				parties[key] = &party{request: request}
				l.queue = append(l.queue, parties[key])
			}
			t.party = parties[key]
			t.party.tickets = append(t.party.tickets, t)
		}
	}
	return tickets
}

func (c *Checker) isDenied(key laneKey, id string) bool {
	_, found := c.denials.get(key.denial(id))
	return found
}

// lane starts the lane if it has to. The caller holds the mutex.
func (c *Checker) lane(key laneKey, id tagging.Identity, arnAccount string) *lane {
	if c.lanes[key] == nil {
		to := endpoint{key.api.service, id, key.region, cmp.Or(arnAccount, c.knownAccount(id))}
		c.lanes[key] = &lane{key: key, to: to}
		go c.dispatch(c.lanes[key])
	}
	return c.lanes[key]
}

// dispatch forms each batch only when its turn has come, so that it is as full as it can be.
func (c *Checker) dispatch(l *lane) {
	for more := true; more; more = c.keep(l) {
		time.Sleep(c.caller.reserve(l.to))
		switch b := c.takeBatch(l); {
		case b == nil:
		case l.key.api.form == whole:
			// Lists that ran side by side would take each other's turns, until none could finish.
			c.run(b)
		default:
			go c.run(b)
		}
	}
}

// keep ends the lane if its queue is empty.
func (c *Checker) keep(l *lane) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(l.queue) == 0 {
		delete(c.lanes, l.key)
	}
	return len(l.queue) > 0
}

// leave gives up on a ticket, and stops its batch if nobody else waits for it.
func (c *Checker) leave(t *ticket) Liveness {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case answer := <-t.answer:
		return answer
	default:
	}
	t.left = true
	if t.batch != nil {
		if t.batch.waiting--; t.batch.waiting == 0 {
			t.batch.cancel()
		}
	}
	return t.liveness(Unknown)
}

func (t target) liveness(state State) Liveness {
	answer := Liveness{State: state, Permission: t.api.permission()}
	if state == AwaitsDeletion {
		answer.Rescue = fmt.Sprintf("%s %s --region %s", t.api.rescue, t.id, t.region)
	}
	return answer
}

func (t target) denied() Liveness { return Liveness{Permission: t.api.permission(), Denied: true} }
