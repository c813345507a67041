package histories

import "function-aws-importer/function/aws/fake"

const (
	ownAccount, partnerAccount = fake.DefaultAccount, "444455556666"
	homeRegion                 = "eu-west-1"
	globalHome                 = "us-east-1"
	lookupRole                 = "importer"
)

var regions = []string{homeRegion, "us-west-2", "ap-south-1"}

// A cloud is the truth about AWS. The function sees only what it puts into the fake.
type cloud struct {
	*fake.AWS
	// unlisted is a kind that GetResources leaves out, though it has tags.
	unlisted  *kind
	resources []*resource
	// lag is for how many more turns the listing shows no change, and unlistedChanges are those that it has missed.
	lag             int
	unlistedChanges []*resource
	// deniedRegion denies every listing.
	deniedRegion string
}

type resource struct {
	address
	// purpose is what it was made for: only an MR with the same one may manage it.
	purpose purpose
	tags    map[string]string
	values
	// key and home are those of the MR that wrote the tags.
	key  string
	home home
	// level is that of the XR that composes it.
	level int
	dead  bool
	// listedTags are those that the listing shows. They are nil if it doesn't have the resource.
	listedTags map[string]string
	listedHome home
}

// A purpose outlasts XRs, MRs and keys.
type purpose struct {
	app *app
	// template is nil for a carrier that the function has added.
	template *template
}

func newCloud(unlisted *kind) *cloud {
	roles := []fake.Role{
		{ARN: "arn:aws:iam::" + partnerAccount + ":role/" + lookupRole},
		{ARN: "arn:aws:iam::" + ownAccount + ":role/" + lookupRole},
	}
	return &cloud{AWS: fake.New(fake.Fixture{Roles: roles}), unlisted: unlisted}
}

// at returns the living resource, or nil.
func (c *cloud) at(a address) *resource {
	for _, r := range c.resources {
		if r.address == a && !r.dead {
			return r
		}
	}
	return nil
}

// madeFor returns the living resources with the purpose.
func (c *cloud) madeFor(p purpose) (found []*resource) {
	for _, r := range c.resources {
		if r.purpose == p && !r.dead {
			found = append(found, r)
		}
	}
	return found
}

func (c *cloud) publish(r *resource) {
	switch {
	case r.kind.arn == "":
		return
	case r.kind == c.unlisted:
	case c.lag > 0:
		c.unlistedChanges = append(c.unlistedChanges, r)
	default:
		r.listedTags, r.listedHome = r.tags, r.home
	}
	// The resource's own service knows of a change at once.
	listed := fake.Resource{ARN: r.arn(), Account: r.account, Tags: r.listedTags}
	if r.dead {
		listed.State = r.kind.deadState
	}
	c.Put(listed)
}

// catchUp lets a turn pass, and reports whether the listing is still behind.
func (c *cloud) catchUp() (wasBehind bool) {
	wasBehind, c.lag = c.lag > 0, max(c.lag-1, 0)
	if c.lag == 0 {
		for _, r := range c.unlistedChanges {
			if !r.dead || c.at(r.address) == nil {
				c.publish(r)
			}
		}
		c.unlistedChanges = nil
	}
	return wasBehind
}

// recover ends all of AWS's trouble.
func (c *cloud) recover() {
	c.SetFaults()
	c.lag, c.deniedRegion = 0, ""
	c.catchUp()
}

// destroy leaves the resource listed, as AWS does.
func (c *cloud) destroy(r *resource) {
	r.dead = true
	c.publish(r)
}

func (c *cloud) forgetTheDead() {
	for _, r := range c.resources {
		if r.dead && c.at(r.address) == nil {
			c.Remove(r.arn())
		}
	}
}
