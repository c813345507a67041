package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"

	"function-aws-importer/function/aws/fake"
)

// otherAccount is that of the ProviderConfig other-account.
const otherAccount = "444455556666"

// A cloud is the resources that are alive. The fake lists them, and the dead ones too.
type cloud struct {
	api *fake.AWS

	mu     sync.Mutex
	serial int
	live   map[string]*cloudResource
	writes []write
	gate   *gate
}

type cloudResource struct {
	kind            kind
	account, region string
	// slot is the app, namespace and part that it was created for.
	slot     string
	tags     map[string]string
	settings settings
}

// A write is a change to anything but the tags of a resource that exists.
type write struct{ slot, path, from, to string }

func (w write) String() string {
	return fmt.Sprintf("%s: %s from %q to %q", w.slot, w.path, w.from, w.to)
}

// arn is empty if the resource is not listed.
func (r cloudResource) arn(id string) string {
	if r.kind.arnPrefix == "" {
		return ""
	}
	return strings.NewReplacer("$REGION", r.region, "$ACCOUNT", r.account).Replace(r.kind.arnPrefix) + id
}

func (r cloudResource) copy() cloudResource {
	own := settings{}
	maps.Copy(own, r.settings)
	r.tags, r.settings = maps.Clone(r.tags), own
	return r
}

// A gate holds a listing, and with it the function.
type gate struct{ arrived, opened chan struct{} }

func newCloud() *cloud {
	roles := []fake.Role{{ARN: "arn:aws:iam::" + otherAccount + ":role/importer"}}
	return &cloud{api: fake.New(fake.Fixture{Quota: 15, Roles: roles}), live: map[string]*cloudResource{}}
}

// create returns no id if AWS would refuse. The name is the id of a kind that is given none.
func (c *cloud) create(r cloudResource, name string) (id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.refuses(r) {
		return ""
	}
	c.serial++
	if id = name; r.kind.idPrefix != "" {
		id = fmt.Sprintf("%s%05d", r.kind.idPrefix, c.serial)
	}
	r = r.copy()
	c.live[id] = &r
	c.list(id, "")
	return id
}

// creations shows a resource that was made again under the same id.
func (c *cloud) creations() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.serial
}

// refuses is true for a rule in a dead group, and for a rule that exists: AWS refuses that duplicate, and no other.
func (c *cloud) refuses(r cloudResource) bool {
	parent := r.settings[fieldGroup]
	for _, other := range c.live {
		if r.kind == rule && other.slot == r.slot && other.settings[fieldGroup] == parent {
			return true
		}
	}
	return parent != "" && c.live[parent] == nil
}

// update replaces the tags, and notes each change as a write.
func (c *cloud) update(id string, tags map[string]string, changes settings) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.live[id]
	if r == nil {
		return
	}
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		c.writes = append(c.writes, write{slot: r.slot, path: path, from: r.settings[path], to: changes[path]})
		r.settings[path] = changes[path]
	}
	r.tags = tags
	c.list(id, "")
}

// read returns a copy of the resource, and whether it exists.
func (c *cloud) read(id string) (r cloudResource, exists bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.live[id]; r != nil {
		return r.copy(), true
	}
	return cloudResource{}, false
}

// writesTo returns all that were ever made to the app's resources, in order.
func (c *cloud) writesTo(app string) []write {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.writes), func(w write) bool { return !strings.HasPrefix(w.slot, app+"/") })
}

// clone makes a duplicate that belongs to no app. It has the same tags, but for its own external name, as a leaked one would.
func (c *cloud) clone(id string) string {
	twin, _ := c.read(id)
	twin.slot = ""
	delete(twin.tags, "crossplane-external-name")
	twinID := c.create(twin, id+"-twin")
	twin.tags["crossplane-external-name"] = twinID
	c.update(twinID, twin.tags, nil)
	return twinID
}

// destroy leaves the resource listed, as AWS does for a long time. Only its own service knows better.
func (c *cloud) destroy(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.live[id] != nil {
		c.list(id, fake.Gone)
		delete(c.live, id)
	}
}

func (c *cloud) list(id, state string) {
	if r := c.live[id]; r.arn(id) != "" {
		c.api.Put(fake.Resource{ARN: r.arn(id), Account: r.account, Tags: r.tags, State: state})
	}
}

// ids returns what is alive of all that was created for the app.
func (c *cloud) ids(app string) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	isOthers := func(id string) bool { return !strings.HasPrefix(c.live[id].slot, app+"/") }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.live)), isOthers)
}

// listings counts the calls to GetResources so far.
func (c *cloud) listings() int { return len(c.api.Calls()) }

// duringACall runs trigger, waits until the function lists resources, and holds that call while it runs meanwhile.
func (c *cloud) duringACall(ctx context.Context, trigger, meanwhile func()) {
	g := &gate{arrived: make(chan struct{}), opened: make(chan struct{})}
	c.swapGate(g)
	defer close(g.opened)
	defer c.swapGate(nil)
	trigger()
	select {
	case <-g.arrived:
	case <-ctx.Done():
		failf("the function made no call to AWS")
	}
	meanwhile()
}

func (c *cloud) swapGate(g *gate) (former *gate) {
	c.mu.Lock()
	defer c.mu.Unlock()
	former, c.gate = c.gate, g
	return former
}

func (c *cloud) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.Header.Get("X-Amz-Target"), ".GetResources") {
		if g := c.swapGate(nil); g != nil {
			close(g.arrived)
			<-g.opened
		}
	}
	c.api.ServeHTTP(w, r)
}
