package fake

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/smithy-go"

	"function-aws-importer/function/aws"
)

// AWS is the fake. It is safe for concurrent use.
type AWS struct {
	mu        sync.Mutex
	fixture   Fixture
	resources []Resource
	faultHits []int
	recent    map[place][]time.Time
	calls     []Call

	serviceCalls []ServiceCall
}

type place struct{ account, region string }

// A Call is one GetResources, with its filters' values sorted.
type Call struct {
	Account string              `json:"account"`
	Region  string              `json:"region"`
	Filters map[string][]string `json:"filters"`
	// Result is the number of resources on the page, an error code or a behaviour.
	Result string `json:"result"`
}

// A ServiceCall is one call to EC2, Route 53, KMS or Secrets Manager, or one GetCallerIdentity.
type ServiceCall struct {
	Service string `json:"service"`
	Action  string `json:"action"`
	Account string `json:"account"`
	Region  string `json:"region"`
	// IDs are those asked for, sorted.
	IDs []string `json:"ids,omitempty"`
	// Result is the number of resources in the answer (ok, for STS), an error code or a behaviour.
	Result string `json:"result"`
}

// New returns a fake that holds the fixture.
func New(f Fixture) *AWS {
	a := &AWS{fixture: f, recent: map[place][]time.Time{}}
	a.SetFaults(f.Faults...)
	for _, r := range f.Resources {
		a.resources = append(a.resources, r.placed())
	}
	return a
}

// Put adds the resource, or replaces the one with its ARN.
func (a *AWS) Put(r Resource) {
	a.mu.Lock()
	defer a.mu.Unlock()
	r.Tags = maps.Clone(r.Tags)
	if i := slices.IndexFunc(a.resources, func(old Resource) bool { return old.ARN == r.ARN }); i >= 0 {
		a.resources[i] = r.placed()
		return
	}
	a.resources = append(a.resources, r.placed())
}

// Remove takes the resource away altogether, so that GetResources no longer lists it.
func (a *AWS) Remove(arn string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.resources = slices.DeleteFunc(a.resources, func(r Resource) bool { return r.ARN == arn })
}

// SetFaults replaces the faults.
func (a *AWS) SetFaults(faults ...Fault) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.fixture.Faults, a.faultHits = faults, make([]int, len(faults))
}

// Calls returns the calls to GetResources so far, in the order of their arrival.
func (a *AWS) Calls() []Call {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.calls)
}

// ServiceCalls returns the calls to the other services so far, in the order of their arrival.
func (a *AWS) ServiceCalls() []ServiceCall {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.serviceCalls)
}

// Connect is a tagging.ConnectFunc that needs no network.
func (a *AWS) Connect(id aws.Identity, region string) api.GetResourcesAPIClient {
	return client{a, id, region}
}

type client struct {
	aws      *AWS
	identity aws.Identity
	region   string
}

func (c client) GetResources(
	ctx context.Context,
	in *api.GetResourcesInput,
	_ ...func(*api.Options),
) (*api.GetResourcesOutput, error) {
	account, err := c.aws.signIn(c.identity)
	if err != nil {
		return nil, err
	}
	return c.aws.getResources(ctx, place{account, c.region}, in)
}

// signIn returns the account at the end of the identity's roles.
func (a *AWS) signIn(id aws.Identity) (string, error) {
	account := a.accountOf(id.Keys.AccessKeyID)
	for _, role := range id.Roles {
		var err error
		if account, err = a.assume(account, role); err != nil {
			return "", &aws.CredentialsError{RoleARN: role.ARN, Err: err}
		}
	}
	return account, nil
}

func (a *AWS) accountOf(accessKeyID string) string {
	return cmp.Or(a.fixture.AccessKeys[accessKeyID], DefaultAccount)
}

// assume returns the role's account.
func (a *AWS) assume(from string, want aws.Role) (string, error) {
	for _, role := range a.fixture.Roles {
		if role.ARN == want.ARN && cmp.Or(role.ExternalID, want.ExternalID) == want.ExternalID &&
			cmp.Or(role.Trusts, from) == from {
			parsed, err := arn.Parse(role.ARN)
			return parsed.AccountID, err
		}
	}
	return "", apiError("AccessDenied")
}

// apiError has a message that differs each time, as AWS's do.
func apiError(code string) error {
	return &smithy.GenericAPIError{Code: code, Message: fmt.Sprintf("request id %d", time.Now().UnixNano())}
}
