package histories

import "function-aws-importer/function/aws/fake"

const (
	ownAccount, partnerAccount = fake.DefaultAccount, "444455556666"
	homeRegion                 = "eu-west-1"
	lookupRole                 = "importer"
)

var regions = []string{homeRegion, "us-west-2", "ap-south-1"}

// A cloud is the truth about AWS. The function sees only what it puts into the fake.
type cloud struct {
	*fake.AWS
	// unlisted is a kind that GetResources leaves out, though it has tags.
	unlisted  *kind
	resources []*resource
}

type resource struct {
	address
	// purpose is what it was made for: only an MR with the same one may manage it.
	purpose purpose
	tags    map[string]string
	// key and home are those of the MR that wrote the tags.
	key  string
	home home
	dead bool
}

// A purpose outlasts XRs, MRs and keys.
type purpose struct {
	app *app
	// template is nil for a carrier that the function has added.
	template *template
}

func newCloud(unlisted *kind) *cloud {
	roles := []fake.Role{{ARN: "arn:aws:iam::" + partnerAccount + ":role/" + lookupRole}}
	return &cloud{AWS: fake.New(fake.Fixture{Roles: roles}), unlisted: unlisted}
}

func (c *cloud) lists(k *kind) bool { return k.arn != "" && k != c.unlisted }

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
	if !c.lists(r.kind) {
		return
	}
	listed := fake.Resource{ARN: r.arn(), Account: r.account, Tags: r.tags}
	if r.dead {
		listed.State = r.kind.deadState
	}
	c.Put(listed)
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
