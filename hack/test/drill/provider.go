package main

import (
	"context"
	"strconv"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	reactionTime = 150 * time.Millisecond
	workers      = 10
	// annotationStalled keeps the provider from getting anywhere with an MR, as a slow creation or deletion does.
	annotationStalled = "example.org/stalled"
)

// A provider stands in for provider-upjet-aws.
// It knows a resource only by the annotation, so it hides no lost one.
type provider struct {
	*kube
	cloud *cloud
	queue workqueue.TypedDelayingInterface[mrRef]
	// creations maps an MR's UID to its *creation, until the id is saved.
	creations sync.Map
}

type mrRef struct {
	kind kind
	name types.NamespacedName
}

func startProvider(ctx context.Context, k *kube, c *cloud, w *witness, kinds []kind) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	asProvider := &kube{client: client.WithFieldOwner(k.client, "provider")}
	p := &provider{kube: asProvider, cloud: c, queue: workqueue.NewTypedDelayingQueue[mrRef]()}
	informers := dynamicinformer.NewDynamicSharedInformerFactory(dynamic.NewForConfigOrDie(k.config), 0)
	for _, kind := range kinds {
		changed := func(o any) {
			if mr, ok := o.(*object); ok {
				w.see(mr)
				p.queue.AddAfter(mrRef{kind, client.ObjectKeyFromObject(mr)}, reactionTime)
			}
		}
		_, err := informers.ForResource(kind.resource()).Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc: changed, UpdateFunc: func(_, o any) { changed(o) },
		})
		check(err)
	}
	informers.Start(ctx.Done())
	informers.WaitForCacheSync(ctx.Done())
	var running sync.WaitGroup
	for range workers {
		running.Go(func() { p.work(ctx) })
	}
	return func() {
		cancel()
		p.queue.ShutDown()
		running.Wait()
	}
}

func (p *provider) work(ctx context.Context) {
	for ref, stopped := p.queue.Get(); !stopped; ref, stopped = p.queue.Get() {
		if client.IgnoreNotFound(p.reconcile(ctx, ref)) != nil {
			p.queue.AddAfter(ref, reactionTime)
		}
		p.queue.Done(ref)
	}
}

func isStalled(mr *object) bool { return mr.GetAnnotations()[annotationStalled] == "true" }

func (k *kube) stall(ctx context.Context, mrs []*object, stalled bool) {
	for _, mr := range mrs {
		k.annotate(ctx, mr, annotationStalled, strconv.FormatBool(stalled))
	}
}
