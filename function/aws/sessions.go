package aws

import (
	"context"
	"errors"
	"slices"
	"strings"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go/middleware"
)

const sessionName = "function-aws-importer"

// ErrSessionDropped is joined to the error of a call whose session had expired. The next call gets a fresh session.
var ErrSessionDropped = errors.New("session dropped")

// sessions are the temporary credentials of one identity. They are dropped when AWS says that one has
// expired: after a failed refresh, the SDK hides the error and signs with the old session for a minute or more.
type sessions struct {
	identity Identity
	// own holds the function's own credentials, which other identities share. An identity with keys has none.
	own *sdk.CredentialsCache
	// assumed has a session for each role.
	assumed []*sdk.CredentialsCache
}

// signedAs returns the config with the identity's credentials. No role is assumed until the first call.
func signedAs(id Identity, cfg sdk.Config) sdk.Config {
	s := &sessions{identity: id}
	if keys := id.Keys; keys != (Keys{}) {
		cfg.Credentials = credentials.NewStaticCredentialsProvider(keys.AccessKeyID, keys.SecretAccessKey, keys.SessionToken)
	} else {
		s.own, _ = cfg.Credentials.(*sdk.CredentialsCache)
		cfg.Credentials = blame(cfg.Credentials, "")
	}
	for _, role := range id.Roles {
		assume := stscreds.NewAssumeRoleProvider(sts.NewFromConfig(cfg), role.ARN, func(o *stscreds.AssumeRoleOptions) {
			o.RoleSessionName = sessionName
			if role.ExternalID != "" {
				o.ExternalID = &role.ExternalID
			}
		})
		session := sdk.NewCredentialsCache(assume)
		s.assumed = append(s.assumed, session)
		cfg.Credentials = blame(session, role.ARN)
	}
	cfg.APIOptions = append(slices.Clip(cfg.APIOptions), func(stack *middleware.Stack) error {
		return stack.Initialize.Add(middleware.InitializeMiddlewareFunc("DropExpiredSessions", s.watch), middleware.Before)
	})
	return cfg
}

// watch wraps each call of every client that is made from the config.
func (s *sessions) watch(
	ctx context.Context,
	in middleware.InitializeInput,
	next middleware.InitializeHandler,
) (middleware.InitializeOutput, middleware.Metadata, error) {
	out, metadata, err := next.HandleInitialize(ctx, in)
	if !isExpired(err) || s.own == nil && len(s.assumed) == 0 {
		return out, metadata, err
	}
	for _, session := range s.assumed {
		session.Invalidate()
	}
	if s.own != nil && len(s.identity.signer(err).Roles) == 0 {
		s.own.Invalidate()
	}
	return out, metadata, errors.Join(err, ErrSessionDropped)
}

// isExpired covers STS's ExpiredToken and the Tagging API's ExpiredTokenException.
func isExpired(err error) bool { return strings.HasPrefix(ErrorCode(err), "ExpiredToken") }
