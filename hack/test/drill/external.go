package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"function-aws-importer/function/aws/fake"
)

const (
	creationTime = 300 * time.Millisecond
	stub         = "sgr-stub"
)

// A memory is what the provider keeps of an MR between reconciles, as upjet keeps a Terraform state.
type memory struct {
	sync.Mutex
	// creation lasts until the MR has its id.
	creation *creation
	// password is the one that the resource is believed to have: at first, whatever the Secret holds.
	password string
}

// A creation runs in the background. Its id is empty if it failed.
type creation struct {
	isDone bool
	id     string
}

// An external stands in for upjet's client in one reconcile. It holds the MR's memory until it is disconnected.
type external struct {
	*provider
	memory *memory
	// want is the resource that the spec asks for, and changes are its settings that AWS lacks.
	want    cloudResource
	changes settings
}

func (p *provider) connect(ctx context.Context, mr *managedResource) (managed.TypedExternalClient[*managedResource], error) {
	account, err := p.accountOf(ctx, mr)
	if err != nil {
		return nil, err
	}
	password, err := p.passwordOf(ctx, mr)
	if err != nil {
		return nil, err
	}
	want := cloudResource{
		kind: mr.kind(), account: account, region: valueAt[string](mr, forProvider+"region"), slot: slotOf(&mr.Unstructured),
		tags: valueAt[map[string]string](mr, forProvider+"tags"), settings: settings{fieldPassword: password},
	}
	for _, f := range fieldsOf[want.kind] {
		want.settings[f.path] = cmp.Or(f.in(mr, forProvider), f.byDefault)
	}
	maps.DeleteFunc(want.settings, func(_, value string) bool { return value == "" })

	stored, _ := p.memories.LoadOrStore(mr.GetUID(), &memory{password: password})
	e := &external{provider: p, memory: stored.(*memory), want: want}
	e.memory.Lock()
	return e, nil
}

func (e *external) Disconnect(context.Context) error {
	e.memory.Unlock()
	return nil
}

func (p *provider) accountOf(ctx context.Context, mr *managedResource) (string, error) {
	name := mr.GetProviderConfigReference().Name
	if name == "default" {
		return fake.DefaultAccount, nil
	}
	config, err := p.refresh(ctx, providerConfig.object("", name))
	if err != nil {
		return "", err
	}
	assumed, err := arn.Parse(textAt(config, "spec.assumeRoleChain[0].roleARN"))
	return assumed.AccountID, err
}

func (e *external) Observe(_ context.Context, mr *managedResource) (managed.ExternalObservation, error) {
	name, c := meta.GetExternalName(mr), e.memory.creation
	if c != nil && !c.isDone {
		return managed.ExternalObservation{ResourceExists: true, ResourceUpToDate: true}, nil
	}
	live, exists := e.cloud.read(name)
	exists = exists && live.account == e.want.account && live.region == e.want.region
	switch {
	case exists:
		e.memory.creation = nil
	case c == nil, c.id == "" && meta.WasDeleted(mr):
		return managed.ExternalObservation{}, nil
	case c.id == "" && name == stub:
		return managed.ExternalObservation{}, errors.New("AWS has refused to create the resource")
	default:
		// The id is saved as a late initialization. A failed creation leaks the stub in the same way.
		meta.SetExternalName(mr, cmp.Or(c.id, stub))
		return managed.ExternalObservation{ResourceExists: true, ResourceUpToDate: true, ResourceLateInitialized: true}, nil
	}

	// upjet works out the difference before it late-initializes.
	live.settings[fieldPassword] = e.memory.password
	e.changes = maps.Clone(e.want.settings)
	maps.DeleteFunc(e.changes, func(path, value string) bool { return live.settings[path] == value })
	report(mr, live)
	return managed.ExternalObservation{
		ResourceExists:          true,
		ResourceUpToDate:        len(e.changes) == 0 && maps.Equal(live.tags, e.want.tags),
		ResourceLateInitialized: mr.allows(xpv2.ManagementActionLateInitialize) && lateInitialize(mr, live),
	}, nil
}

// report puts what AWS has into the status.
func report(mr *managedResource, live cloudResource) {
	id := meta.GetExternalName(mr)
	setValue(mr, "status.atProvider", struct {
		ID   string            `json:"id"`
		ARN  string            `json:"arn,omitempty"`
		Tags map[string]string `json:"tags,omitempty"`
	}{ID: id, ARN: live.arn(id), Tags: live.tags})
	for _, f := range fieldsOf[live.kind] {
		if value := live.settings[f.path]; value != "" {
			f.set(mr, atProvider, value)
		}
	}
	mr.SetConditions(xpv2.Available())
}

// lateInitialize saves the live values that the spec lacks. It skips a list that can be selected,
// since the provider's resolver leaves an empty one there, which upjet takes to be set.
func lateInitialize(mr *managedResource, live cloudResource) (isChanged bool) {
	for _, f := range fieldsOf[live.kind] {
		if value := live.settings[f.path]; value != "" && !f.isList && f.in(mr, forProvider) == "" {
			f.set(mr, forProvider, value)
			isChanged = true
		}
	}
	return isChanged
}

func (e *external) Create(_ context.Context, mr *managedResource) (managed.ExternalCreation, error) {
	c, name, ref := &creation{}, meta.GetExternalName(mr), refOf(mr)
	e.memory.creation, e.memory.password = c, e.want.settings[fieldPassword]
	time.AfterFunc(creationTime, func() {
		e.memory.Lock()
		defer e.memory.Unlock()
		c.id, c.isDone = e.cloud.create(e.want, name), true
		e.queue.Add(ref)
	})
	return managed.ExternalCreation{}, nil
}

// Update asks for another reconcile, as upjet does when a call in the background ends.
func (e *external) Update(_ context.Context, mr *managedResource) (managed.ExternalUpdate, error) {
	e.cloud.update(meta.GetExternalName(mr), e.want.tags, e.changes)
	e.memory.password = cmp.Or(e.changes[fieldPassword], e.memory.password)
	e.queue.Add(refOf(mr))
	return managed.ExternalUpdate{}, nil
}

func (e *external) Delete(_ context.Context, mr *managedResource) (managed.ExternalDelete, error) {
	if c := e.memory.creation; c == nil || c.isDone {
		e.cloud.destroy(meta.GetExternalName(mr))
		e.memory.creation = nil
	}
	return managed.ExternalDelete{}, nil
}
