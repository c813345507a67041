package main

import (
	"context"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/dynamic/dynamiclister"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// An mrCache has the MRs as the provider's watches last showed them.
type mrCache map[kind]dynamiclister.Lister

// all returns them in no fixed order. They are shared, and must not be changed.
func (c mrCache) all() (mrs []*object) {
	for _, lister := range c {
		some, err := lister.List(labels.Everything())
		check(err)
		mrs = append(mrs, some...)
	}
	return mrs
}

// A cachedClient reads MRs from the cache, as a provider does. So a selector sees only the candidates that have arrived.
type cachedClient struct {
	client.Client
	cache mrCache
	// reconciles is the kind of an MR that is read into an empty object.
	reconciles kind
}

func (c cachedClient) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	mr, isMR := into.(*managedResource)
	if !isMR {
		return c.Client.Get(ctx, key, into, options...)
	}
	of := c.reconciles
	if mr.GetKind() != "" {
		of = mr.kind()
	}
	get := c.cache[of].Get
	if of.namespaced {
		get = c.cache[of].Namespace(key.Namespace).Get
	}
	cached, err := get(key.Name)
	if err == nil {
		cached.DeepCopyInto(&mr.Unstructured)
	}
	return err
}

func (c cachedClient) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	list, areMRs := into.(*managedList)
	if !areMRs {
		return c.Client.List(ctx, into, options...)
	}
	cached, err := c.cache[list.of].List((&client.ListOptions{}).ApplyOptions(options).LabelSelector)
	for _, mr := range cached {
		list.Items = append(list.Items, *mr.DeepCopy())
	}
	return err
}
