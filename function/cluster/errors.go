package cluster

import (
	"errors"
	"fmt"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
)

func explainKubeconfig(err error) error {
	if clientcmd.IsEmptyConfig(err) {
		return errors.New("there is no cluster to read: set KUBECONFIG, give --kubeconfig or --context, or give files")
	}
	return fmt.Errorf("cannot use the kubeconfig: %w. Correct it, or choose another with --kubeconfig or --context", err)
}

// explain takes what was being listed.
func (c *Cluster) explain(err error, what string) error {
	failure, isNetworks := errors.AsType[*url.Error](err)
	switch {
	case apierrors.IsForbidden(err):
		return fmt.Errorf("you may not list %s in all namespaces, so the audit would be incomplete. "+
			"Get that right, which Crossplane's ClusterRole crossplane-view has, or choose another --context", what)
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf(
			"the cluster at %s doesn't accept your credentials: log in again, or choose another --context",
			c.server,
		)
	case isNetworks:
		return fmt.Errorf(
			"cannot reach the cluster at %s: %w. Check your network and your login, or choose another --context",
			c.server,
			failure.Err,
		)
	}
	return fmt.Errorf(
		"the cluster at %s failed to list %s: %w. Try again; if that lasts, see that its providers are healthy",
		c.server,
		what,
		err,
	)
}

func withoutPassword(server string) string {
	if parsed, err := url.Parse(server); err == nil {
		return parsed.Redacted()
	}
	return server
}
