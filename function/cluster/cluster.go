// Package cluster reads a control plane through its API server. It only lists.
package cluster

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/types/known/structpb"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"function-aws-importer/function/state/object"
)

const (
	// A provider family installs a thousand kinds, most with no objects, so several are listed at once. Pages stay small for the memory's sake.
	kindsAtOnce, pageSize = 8, 250
	requestTimeout        = time.Minute
)

// Flags choose the cluster, as kubectl's do. The tags are for kong.
type Flags struct {
	Kubeconfig string `placeholder:"FILE" help:"The kubeconfig, in place of KUBECONFIG or ~/.kube/config."`
	Context    string `placeholder:"NAME" help:"The kubeconfig's context, in place of its current one."`
}

// ForKubectl returns the flags that lead kubectl to the same cluster.
func (f Flags) ForKubectl() (flags []string) {
	if f.Kubeconfig != "" {
		flags = append(flags, "--kubeconfig="+f.Kubeconfig)
	}
	if f.Context != "" {
		flags = append(flags, "--context="+f.Context)
	}
	return flags
}

// A Cluster is a connection.
type Cluster struct {
	server string
	rest   *rest.RESTClient
	client *dynamic.DynamicClient
}

// Connect reads the kubeconfig, or else takes the pod's service account. It makes no request yet.
func Connect(flags Flags) (*Cluster, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules, rules.WarnIfAllMissing = flags.Kubeconfig, nil, false
	overrides := &clientcmd.ConfigOverrides{CurrentContext: flags.Context}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides).ClientConfig()
	if err != nil {
		return nil, explainKubeconfig(err, flags.Context)
	}
	config.QPS, config.Timeout, config.WarningHandler, config.UserAgent = -1, requestTimeout, rest.NoWarnings{}, "function-aws-importer"
	c := &Cluster{server: withoutPassword(config.Host)}
	if c.rest, err = rest.UnversionedRESTClientFor(dynamic.ConfigFor(config)); err != nil {
		return nil, explainKubeconfig(err, flags.Context)
	}
	c.client = dynamic.New(c.rest)
	return c, nil
}

// List visits each object of the kinds, one at a time and in no order. A kind that can't be listed is an error.
func (c *Cluster) List(ctx context.Context, kinds []Kind, visit func(object.Object) error) error {
	var oneAtATime sync.Mutex
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(kindsAtOnce)
	for _, kind := range kinds {
		work.Go(func() error {
			return c.listKind(ctx, kind, func(o object.Object) error {
				oneAtATime.Lock()
				defer oneAtATime.Unlock()
				return visit(o)
			})
		})
	}
	return work.Wait()
}

func (c *Cluster) listKind(ctx context.Context, kind Kind, visit func(object.Object) error) error {
	for options := (metav1.ListOptions{Limit: pageSize}); ; {
		page, err := c.client.Resource(kind.GroupVersionResource).List(ctx, options)
		if err != nil {
			return c.explain(err, kind.GroupResource().String())
		}
		for _, item := range page.Items {
			// They are half of an MR. Only for an MR that nothing composes does it matter who set a field.
			if metav1.GetControllerOfNoCopy(&item) != nil {
				item.SetManagedFields(nil)
			}
			fields, err := structpb.NewStruct(item.Object)
			if err == nil {
				err = visit(object.Of(fields))
			}
			if err != nil {
				return err
			}
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return nil
		}
	}
}
