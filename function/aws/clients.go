package aws

import (
	"context"
	"fmt"
	"sync"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	api "github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi"
	"github.com/aws/aws-sdk-go-v2/service/resourcegroupstaggingapi/schemas"
	"github.com/aws/smithy-go/logging"
	"github.com/aws/smithy-go/transport/http/protocol/awsjson"
	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// CallTimeout is how long one call may go unanswered before it counts as stalled.
	CallTimeout = 10 * time.Second
	maxClients  = 512
)

// A ConfigSource gives what a client of any AWS service needs to call as the identity, one attempt a call.
type ConfigSource interface {
	Config(id Identity, region string) sdk.Config
}

// Clients makes the real AWS clients and keeps the most recently used.
type Clients struct {
	base sdk.Config

	mu    sync.Mutex
	cache *lru.Cache[connectionKey, connection]
}

type connectionKey struct{ identity, region string }

// A connection's client and config share their sessions, so that no role is assumed twice.
type connection struct {
	tagging *api.Client
	config  sdk.Config
}

// NewClients reads the AWS SDK's usual variables and files, and makes no call.
func NewClients(ctx context.Context) (*Clients, error) {
	base, err := config.LoadDefaultConfig(ctx,
		// A credentials refresh outlives its callers, so only this timeout ends a stalled one.
		config.WithHTTPClient(awshttp.NewBuildableClient().WithTimeout(CallTimeout)),
		config.WithLogger(logging.Nop{}),
	)
	if err != nil {
		return nil, fmt.Errorf("cannot read the AWS configuration: %w", err)
	}
	cache, err := lru.New[connectionKey, connection](maxClients)
	return &Clients{base: base, cache: cache}, err
}

// Region returns the function's own region, if the function has one.
func (c *Clients) Region() string { return c.base.Region }

// Connect returns a client of the Tagging API that makes one attempt a call.
func (c *Clients) Connect(id Identity, region string) api.GetResourcesAPIClient {
	return c.connection(id, region).tagging
}

// Config makes Clients a ConfigSource.
func (c *Clients) Config(id Identity, region string) sdk.Config {
	cfg := c.connection(id, region).config.Copy()
	// The SDK may copy an HTTP client of its own type, and then each short-lived client would open new connections.
	cfg.HTTPClient = struct{ sdk.HTTPClient }{cfg.HTTPClient}
	return cfg
}

func (c *Clients) connection(id Identity, region string) connection {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := connectionKey{identity: id.Fingerprint(), region: region}
	found, ok := c.cache.Get(key)
	if !ok {
		found = c.newConnection(id, region)
		c.cache.Add(key, found)
	}
	return found
}

func (c *Clients) newConnection(id Identity, region string) connection {
	cfg := c.base.Copy()
	cfg.Region = region
	// The batcher does the retrying, so that each attempt counts against the quota.
	cfg.Retryer = func() sdk.Retryer { return sdk.NopRetryer{} }
	cfg.RetryMaxAttempts = 0
	cfg = signedAs(id, cfg)
	tagging := api.NewFromConfig(cfg, func(o *api.Options) {
		// In CBOR, the SDK's default, nothing is known to tell an empty reply from an empty list.
		o.Protocol = awsjson.New11(schemas.ResourceGroupsTaggingAPI_20170126)
	})
	return connection{tagging: tagging, config: cfg}
}
