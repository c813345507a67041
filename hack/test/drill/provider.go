package main

import (
	"context"
	"strconv"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/dynamic/dynamiclister"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	workers = 10
	// providerPoll is the real one's, so no scenario can pass by waiting for it.
	providerPoll = 10 * time.Minute
	// The real provider retries after a second at first, and after a minute in the end.
	firstRetry, lastRetry = 250 * time.Millisecond, 2 * time.Second
	// annotationStalled keeps the provider from getting anywhere with an MR, as a slow creation or deletion does.
	annotationStalled = "example.org/stalled"
)

// A provider stands in for provider-upjet-aws, with crossplane-runtime's own reconciler, resolver and event filter.
// It knows a resource only by the annotation, so it hides no lost one.
type provider struct {
	*kube
	cloud       *cloud
	cache       mrCache
	reconcilers map[kind]*managed.Reconciler
	queue       workqueue.TypedRateLimitingInterface[mrRef]
	// memories maps an MR's UID to its *memory.
	memories sync.Map
	// delayed has the slots whose MRs are stalled from their first moment.
	delayed sync.Map
	stop    func()
}

type mrRef struct {
	kind kind
	name types.NamespacedName
}

func refOf(mr *managedResource) mrRef { return mrRef{mr.kind(), client.ObjectKeyFromObject(mr)} }

func startProvider(ctx context.Context, k *kube, c *cloud, w *witness, kinds []kind) *provider {
	ctx, cancel := context.WithCancel(ctx)
	p := &provider{
		kube:        &kube{client: unstructured.NewClient(client.WithFieldOwner(k.client, "provider"))},
		cloud:       c,
		cache:       mrCache{},
		reconcilers: map[kind]*managed.Reconciler{},
		queue: workqueue.NewTypedRateLimitingQueue(
			workqueue.NewTypedItemExponentialFailureRateLimiter[mrRef](firstRetry, lastRetry),
		),
	}
	informers := dynamicinformer.NewDynamicSharedInformerFactory(dynamic.NewForConfigOrDie(k.config), 0)
	for _, kind := range kinds {
		informer := informers.ForResource(kind.resource()).Informer()
		p.cache[kind], p.reconcilers[kind] = dynamiclister.New(informer.GetIndexer(), kind.resource()), p.newReconciler(kind)
		_, err := informer.AddEventHandler(p.handler(w))
		check(err)
	}
	informers.Start(ctx.Done())
	informers.WaitForCacheSync(ctx.Done())
	var running sync.WaitGroup
	for range workers {
		running.Go(func() { p.work(ctx) })
	}
	p.stop = func() {
		cancel()
		p.queue.ShutDown()
		running.Wait()
	}
	return p
}

// handler shows the witness every version. A change of only the status or the finalizers starts no reconcile.
func (p *provider) handler(w *witness) cache.ResourceEventHandler {
	filter := resource.DesiredStateChanged()
	return cache.ResourceEventHandlerFuncs{
		AddFunc: func(added any) {
			w.see(added.(*object))
			p.queue.Add(refOf(asManaged(added.(*object))))
		},
		UpdateFunc: func(before, after any) {
			mr := after.(*object)
			if w.see(mr); filter.Update(event.UpdateEvent{ObjectOld: before.(*object), ObjectNew: mr}) {
				p.queue.Add(refOf(asManaged(mr)))
			}
		},
	}
}

// A host is as much of a manager as the reconciler asks for.
type host struct {
	manager.Manager
	client client.Client
	scheme *runtime.Scheme
}

func (h host) GetClient() client.Client { return h.client }

func (h host) GetScheme() *runtime.Scheme { return h.scheme }

func (p *provider) newReconciler(k kind) *managed.Reconciler {
	of := k.object("", "").GroupVersionKind()
	h := host{client: cachedClient{Client: p.client, cache: p.cache, reconciles: k}, scheme: runtime.NewScheme()}
	h.scheme.AddKnownTypeWithName(of, &managedResource{})
	return managed.NewReconciler(h, resource.ManagedKind(of),
		managed.WithManagementPolicies(),
		managed.WithPollInterval(providerPoll),
		managed.WithInitializers(p.initializers(k)...),
		managed.WithTypedExternalConnector(managed.TypedExternalConnectorFn[*managedResource](p.connect)),
	)
}

func (p *provider) work(ctx context.Context) {
	for ref, stopped := p.queue.Get(); !stopped; ref, stopped = p.queue.Get() {
		switch result, err := p.reconcile(ctx, ref); {
		case err != nil, result.Requeue: //nolint:staticcheck // The reconciler asks for a retry with this field.
			p.queue.AddRateLimited(ref)
		case result.RequeueAfter > 0:
			p.queue.Forget(ref)
			p.queue.AddAfter(ref, result.RequeueAfter)
		default:
			p.queue.Forget(ref)
		}
		p.queue.Done(ref)
	}
}

func (p *provider) reconcile(ctx context.Context, ref mrRef) (reconcile.Result, error) {
	mr := &managedResource{}
	if err := (cachedClient{cache: p.cache, reconciles: ref.kind}).Get(ctx, ref.name, mr); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	if _, isDelayed := p.delayed.Load(slotOf(&mr.Unstructured)); isDelayed || mr.GetAnnotations()[annotationStalled] == "true" {
		return reconcile.Result{RequeueAfter: firstRetry}, nil
	}
	return p.reconcilers[ref.kind].Reconcile(ctx, reconcile.Request{NamespacedName: ref.name})
}

// delay keeps the provider from the slot's MR, which need not exist yet, until the returned function is called.
func (p *provider) delay(slot string) (resume func()) {
	p.delayed.Store(slot, true)
	return func() { p.delayed.Delete(slot) }
}

func (k *kube) stall(ctx context.Context, mrs []*object, stalled bool) {
	for _, mr := range mrs {
		k.annotate(ctx, mr, annotationStalled, strconv.FormatBool(stalled))
	}
}
