package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
)

// A fleet is many XRs that come and go together. It watches them through the provider's cache, which costs the API server nothing.
type fleet struct {
	*drill
	apps []*app
}

func (d *drill) launchFleet(ctx context.Context, name string, size int, parts ...part) fleet {
	f := fleet{drill: d}
	for i := range size {
		f.apps = append(f.apps, d.newApp(fmt.Sprintf("%s-%02d", name, i), parts...))
	}
	f.compose(ctx, prod)
	f.create(ctx)
	for _, a := range f.apps {
		a.remember(ctx)
	}
	return f
}

// compose gives every Composition's step the Input.
func (f fleet) compose(ctx context.Context, input string) {
	for _, a := range f.apps {
		a.input = input
		a.compose(ctx, nil, a.parts)
	}
}

// create returns the time until the provider manages every MR.
func (f fleet) create(ctx context.Context) time.Duration {
	begin, want := time.Now(), 0
	for _, a := range f.apps {
		a.applyTop(ctx)
		want += len(a.mrKinds())
	}
	await(ctx, func() error {
		managed := slices.DeleteFunc(
			f.provider.cache.all(),
			func(mr *object) bool { return meta.WasDeleted(mr) || !isManaged(mr) },
		)
		if len(managed) != want {
			return fmt.Errorf("%d of %d MRs are managed", len(managed), want)
		}
		return nil
	})
	return time.Since(begin)
}

func (f fleet) delete(ctx context.Context) {
	var tops []*object
	for _, a := range f.apps {
		top, err := f.refresh(ctx, a.top())
		check(err)
		check(f.client.Delete(ctx, top))
		tops = append(tops, top)
	}
	f.awaitGone(ctx, tops)
	await(ctx, func() error {
		if left := len(f.provider.cache.all()); left > 0 {
			return fmt.Errorf("%d MRs are left", left)
		}
		return nil
	})
}

// harmed counts the XRs to whose resources more than tags was written since they were remembered.
func (f fleet) harmed() (count int) {
	for _, a := range f.apps {
		if len(a.newWrites()) > 0 {
			count++
		}
	}
	return count
}
