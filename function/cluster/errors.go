package cluster

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/clientcmd"
)

// explainKubeconfig passes on only those of the library's errors that can't quote a password or a token.
func explainKubeconfig(err error, context string) error {
	cause := "it is not valid, and 'kubectl config view' shows why"
	switch file, isOfFile := errors.AsType[*fs.PathError](err); {
	case clientcmd.IsEmptyConfig(err):
		return errors.New("there is no cluster to read: set KUBECONFIG, give --kubeconfig or --context, or give files")
	case isOfFile:
		cause = file.Error()
	case context != "" && strings.Contains(err.Error(), fmt.Sprintf("context %q does not exist", context)):
		cause = fmt.Sprintf("the context %q does not exist", context)
	}
	return fmt.Errorf("cannot use the kubeconfig: %s. Correct it, or choose another with --kubeconfig or --context", cause)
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

var userAndPassword = regexp.MustCompile(`^(\w+://)?.*@`)

func withoutPassword(server string) string { return userAndPassword.ReplaceAllString(server, "$1") }
