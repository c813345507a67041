// Package aws holds what all calls to AWS have in common: who calls, the clients
// and their sessions, and what a failure means. It knows nothing of Crossplane.
//
// The package batch queues and merges the calls, and the packages tagging and
// liveness adapt each API to that queue.
package aws

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
)

// An Identity is who calls AWS: keys, or else the SDK's default chain, and then roles.
type Identity struct {
	Keys  Keys
	Roles []Role
}

// A Role is one link in a chain of roles to assume.
type Role struct {
	ARN        string
	ExternalID string
}

// Fingerprint tells identities apart without holding a secret.
func (id Identity) Fingerprint() string {
	text := fmt.Sprintf("%q %q %q %q", id.Keys.AccessKeyID, id.Keys.SecretAccessKey, id.Keys.SessionToken, id.Roles)
	sum := sha256.Sum256([]byte(text))
	return string(sum[:])
}

// Account returns the account of the last role. Without a role the result is empty, since keys show no account.
func (id Identity) Account() string {
	if len(id.Roles) == 0 {
		return ""
	}
	role, err := arn.Parse(id.Roles[len(id.Roles)-1].ARN)
	if err != nil {
		return ""
	}
	return role.AccountID
}

// Describe names the identity in a message for the user.
func (id Identity) Describe() string {
	switch {
	case len(id.Roles) > 0:
		return id.Roles[len(id.Roles)-1].ARN
	case id.Keys != Keys{}:
		return "the step credential's user"
	}
	return "the role or user that function-aws-importer runs as"
}

// A region becomes part of a host name, so nothing else may pass for one.
var regionName = regexp.MustCompile(`^[a-z]{2,4}(-[a-z]{1,16}){1,3}-\d{1,2}$`)

// IsRegion reports whether the text has the form of an AWS region.
func IsRegion(text string) bool { return regionName.MatchString(text) }
