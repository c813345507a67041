package tagging

import (
	"context"
	"errors"

	"github.com/aws/aws-sdk-go-v2/aws"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
)

// errSessionDropped means that the next call will have a fresh session.
var errSessionDropped = errors.New("session dropped")

// A client drops its sessions when AWS says that one has expired. After a failed
// refresh, the SDK hides the error and signs with the old session for a minute or more.
type client struct {
	api      *api.Client
	identity Identity
	// base holds the function's own credentials, which other clients share. It is nil if there are keys.
	base *aws.CredentialsCache
	// sessions has one for each role.
	sessions []*aws.CredentialsCache
}

func (c *client) GetResources(
	ctx context.Context,
	in *api.GetResourcesInput,
	options ...func(*api.Options),
) (*api.GetResourcesOutput, error) {
	page, err := c.api.GetResources(ctx, in, options...)
	if !isExpired(err) || c.base == nil && len(c.sessions) == 0 {
		return page, err
	}
	for _, session := range c.sessions {
		session.Invalidate()
	}
	if c.base != nil && len(c.identity.signer(err).Roles) == 0 {
		c.base.Invalidate()
	}
	return nil, errors.Join(err, errSessionDropped)
}

// signer returns the part of the chain that signed the call that failed.
func (id Identity) signer(err error) Identity {
	if credentials, ok := errors.AsType[*CredentialsError](err); ok {
		for i, role := range id.Roles {
			if role.ARN == credentials.RoleARN {
				return Identity{Keys: id.Keys, Roles: id.Roles[:i]}
			}
		}
	}
	return id
}
