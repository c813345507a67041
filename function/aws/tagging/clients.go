package tagging

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/schemas"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go/logging"
	"github.com/aws/smithy-go/transport/http/protocol/awsjson"
	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	maxClients  = 512
	sessionName = "function-aws-importer"
)

// A ConfigSource gives what a client of any AWS service needs to call as the identity, one attempt a call.
type ConfigSource interface {
	Config(id Identity, region string) aws.Config
}

// Fingerprint tells identities apart without holding a secret.
func (id Identity) Fingerprint() string { return id.fingerprint() }

// Clients makes the real AWS clients and keeps the most recently used.
type Clients struct {
	base aws.Config

	mu    sync.Mutex
	cache *lru.Cache[connectionKey, connection]
}

type connectionKey struct{ identity, region string }

// A connection's client and config share their credentials.
type connection struct {
	client *client
	config aws.Config
}

// NewClients reads the AWS SDK's usual variables and files. It calls nothing yet.
func NewClients(ctx context.Context) (*Clients, error) {
	base, err := config.LoadDefaultConfig(ctx,
		// A credentials refresh outlives its callers, so only this ends a stalled one.
		config.WithHTTPClient(awshttp.NewBuildableClient().WithTimeout(stallAfter)),
		config.WithLogger(logging.Nop{}),
	)
	if err != nil {
		return nil, fmt.Errorf("cannot read the AWS configuration: %w", err)
	}
	cache, err := lru.New[connectionKey, connection](maxClients)
	return &Clients{base: base, cache: cache}, err
}

// Region returns the function's own region, if it has one.
func (c *Clients) Region() string { return c.base.Region }

// Connect is a ConnectFunc.
func (c *Clients) Connect(id Identity, region string) api.GetResourcesAPIClient {
	return c.connection(id, region).client
}

// Config shares the lookups' credentials, so no role is assumed a second time.
func (c *Clients) Config(id Identity, region string) aws.Config {
	cfg := c.connection(id, region).config.Copy()
	// The SDK may copy an HTTP client of its own type, and then each short-lived client would open new connections.
	cfg.HTTPClient = struct{ aws.HTTPClient }{cfg.HTTPClient}
	return cfg
}

func (c *Clients) connection(id Identity, region string) connection {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := connectionKey{id.fingerprint(), region}
	found, ok := c.cache.Get(key)
	if !ok {
		found = c.newConnection(id, region)
		c.cache.Add(key, found)
	}
	return found
}

func (c *Clients) newConnection(id Identity, region string) connection {
	cfg, made := c.base.Copy(), &client{identity: id}
	cfg.Region = region
	// Retries go through the caller's limiter.
	cfg.Retryer, cfg.RetryMaxAttempts = func() aws.Retryer { return aws.NopRetryer{} }, 0
	if id.Keys == (Keys{}) {
		made.base, _ = cfg.Credentials.(*aws.CredentialsCache)
		cfg.Credentials = blame(cfg.Credentials, "")
	} else {
		cfg.Credentials = credentials.NewStaticCredentialsProvider(
			id.Keys.AccessKeyID,
			id.Keys.SecretAccessKey,
			id.Keys.SessionToken,
		)
	}
	for _, role := range id.Roles {
		assume := stscreds.NewAssumeRoleProvider(sts.NewFromConfig(cfg), role.ARN, func(o *stscreds.AssumeRoleOptions) {
			o.RoleSessionName = sessionName
			if role.ExternalID != "" {
				o.ExternalID = &role.ExternalID
			}
		})
		session := aws.NewCredentialsCache(assume)
		made.sessions = append(made.sessions, session)
		cfg.Credentials = blame(session, role.ARN)
	}
	made.api = api.NewFromConfig(cfg, func(o *api.Options) {
		// In CBOR, the SDK's default, nothing is known to tell an empty reply from an empty list.
		o.Protocol = awsjson.New11(schemas.ResourceGroupsTaggingAPI_20170126)
	})
	return connection{made, cfg}
}

// blame marks a failure with the first link of the chain that broke.
func blame(provider aws.CredentialsProvider, roleARN string) aws.CredentialsProvider {
	return aws.CredentialsProviderFunc(func(ctx context.Context) (aws.Credentials, error) {
		found, err := provider.Retrieve(ctx)
		if _, earlier := errors.AsType[*CredentialsError](err); err != nil && !earlier {
			err = &CredentialsError{RoleARN: roleARN, Err: err}
		}
		return found, err
	})
}
