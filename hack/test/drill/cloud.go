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
	gate   *gate
}

type cloudResource struct {
	kind            kind
	account, region string
	// slot is the app, namespace and part that it was created for.
	slot string
	// parent is the id of the resource that it can't exist without, if any.
	parent string
	tags   map[string]string
}

// arn is empty if the resource is not listed.
func (r cloudResource) arn(id string) string {
	if r.kind.arnPrefix == "" {
		return ""
	}
	return strings.NewReplacer("$REGION", r.region, "$ACCOUNT", r.account).Replace(r.kind.arnPrefix) + id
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
	c.live[id] = &r
	c.list(id, "")
	return id
}

// refuses is true for a dead parent, and for a rule that exists: AWS refuses that duplicate, and no other.
func (c *cloud) refuses(r cloudResource) bool {
	for _, other := range c.live {
		if r.kind == rule && other.slot == r.slot && other.parent == r.parent {
			return true
		}
	}
	return r.parent != "" && c.live[r.parent] == nil
}

// update sets the tags, and reports whether the resource exists in that account and region.
func (c *cloud) update(id string, want cloudResource) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.live[id]
	if r == nil || r.account != want.account || r.region != want.region {
		return false
	}
	r.tags = want.tags
	c.list(id, "")
	return true
}

// tags returns the resource's, and whether it exists.
func (c *cloud) tags(id string) (tags map[string]string, exists bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if r := c.live[id]; r != nil {
		return maps.Clone(r.tags), true
	}
	return nil, false
}

// clone makes a resource with the same tags that belongs to no app.
func (c *cloud) clone(id string) string {
	c.mu.Lock()
	twin := *c.live[id]
	c.mu.Unlock()
	twin.slot = ""
	return c.create(twin, id+"-twin")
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
