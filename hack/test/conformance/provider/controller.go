// Package provider puts together what provider-upjet-aws is made of:
// crossplane-runtime's managed reconciler, upjet, and the Terraform AWS provider.
package provider

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	reconciler "github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpfake "github.com/crossplane/crossplane-runtime/v2/pkg/resource/fake"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/config"
	upjet "github.com/crossplane/upjet/v2/pkg/controller"
	upjetterraform "github.com/crossplane/upjet/v2/pkg/terraform"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"function-aws-importer/hack/test/conformance/terraform"
)

// A Controller is the provider for one MR. It reconciles only when it is told to, so that every run is the same.
type Controller struct {
	*store
	History

	kind       Kind
	forwarder  *forwarder
	operations *upjet.OperationTrackerStore
	reconciler *reconciler.Reconciler
}

// NewController stores a new MR, and starts its provider, whose calls to AWS bear the MR's UID.
func NewController(kind Kind, mr *MR) *Controller {
	kind.Type = kind.Type.CalledBy(string(mr.UID))
	c := &Controller{store: newStore(mr), kind: kind}
	c.Restart()
	return c
}

// Restart loses all that the provider has in memory.
func (c *Controller) Restart(options ...reconciler.ReconcilerOption) {
	c.forwarder = &forwarder{kind: c.kind, history: &c.History}
	c.operations = upjet.NewOperationStore(logging.NewNopLogger())

	settings := config.DefaultResource(c.kind.Type.Name, c.forwarder.resource(), nil, nil)
	settings.ExternalName = c.kind.externalName()
	var initializers []reconciler.Initializer
	if c.kind.Type.HasTags() {
		initializers = append(initializers, tagger{c.kube})
	}
	if !settings.ExternalName.DisableNameInitializer {
		initializers = append(initializers, reconciler.NewNameAsExternalName(c.kube))
	}
	connector := upjet.NewTerraformPluginSDKAsyncConnector(c.kube, c.operations, noSetup, settings,
		upjet.WithTerraformPluginSDKAsyncLogger(logging.NewNopLogger()),
		upjet.WithTerraformPluginSDKAsyncCallbackProvider(noCallbacks{}),
		upjet.WithTerraformPluginSDKAsyncManagementPolicies(true),
	)
	c.reconciler = reconciler.NewReconciler(
		&xpfake.Manager{Client: c.kube, Scheme: c.kube.Scheme()},
		resource.ManagedKind(c.gvk),
		append(options,
			reconciler.WithExternalConnector(connector),
			reconciler.WithInitializers(initializers...),
			reconciler.WithManagementPolicies(),
		)...,
	)
}

// Reconcile reconciles once, and waits for the creation or update that upjet then runs in the background.
func (c *Controller) Reconcile(ctx context.Context) error {
	if _, err := c.reconciler.Reconcile(ctx, reconcile.Request{NamespacedName: c.key}); err != nil {
		return err
	}
	mr, err := c.Get(ctx)
	if err != nil {
		return err
	}
	operation := c.operations.Tracker(&managed{*mr}).LastOperation
	hasEnded := func(context.Context) (bool, error) { return !operation.IsRunning(), nil }
	if err := wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, hasEnded); err != nil {
		return err
	}
	if err := operation.Error(); err != nil {
		return err
	}
	// That a held MR's resource is missing is an answer, which the function is waiting for.
	synced := mr.Status.GetCondition(xpv2.TypeSynced)
	isAnswer := mr.IsHeld() && strings.Contains(synced.Message, "external resource does not exist")
	if synced.Reason == xpv2.ReasonReconcileError && !isAnswer {
		return errors.New(synced.Message)
	}
	return nil
}

// State is Terraform's last state of the resource.
func (c *Controller) State() terraform.Object { return c.forwarder.state }

// noSetup leaves credentials to the Terraform provider's own process.
func noSetup(context.Context, client.Client, resource.Managed) (upjetterraform.Setup, error) {
	return upjetterraform.Setup{}, nil
}

// noCallbacks stands where the real provider reports an operation's end and queues a reconcile. Reconcile waits instead.
type noCallbacks struct{}

func (noCallbacks) Create(types.NamespacedName, bool) upjetterraform.CallbackFn  { return doNothing }
func (noCallbacks) Update(types.NamespacedName, bool) upjetterraform.CallbackFn  { return doNothing }
func (noCallbacks) Destroy(types.NamespacedName, bool) upjetterraform.CallbackFn { return doNothing }

func doNothing(error, context.Context) error { return nil } //nolint:revive // The order is upjet's.
