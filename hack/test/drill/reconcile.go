package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"function-aws-importer/function/aws/fake"
)

const (
	creationTime = 300 * time.Millisecond
	finalizer    = "finalizer.managedresource.crossplane.io"
	stub         = "sgr-stub"
	// groupField is the only reference that the provider resolves.
	groupField = "spec.forProvider.securityGroupId"
)

// A creation runs in the background. Its id is empty if it failed.
type creation struct {
	done chan struct{}
	id   string
}

func (p *provider) reconcile(ctx context.Context, ref mrRef) error {
	mr, err := p.refresh(ctx, ref.kind.object(ref.name.Namespace, ref.name.Name))
	if err != nil || isStalled(mr) {
		return err
	}
	if meta.WasDeleted(mr) {
		if deletesResource(mr) {
			p.cloud.destroy(meta.GetExternalName(mr))
		}
		meta.RemoveFinalizer(mr, finalizer)
		return p.client.Update(ctx, mr)
	}
	want := cloudResource{kind: ref.kind, region: textAt(mr, "spec.forProvider.region"), slot: slotOf(mr)}
	if onlyObserves(mr) {
		return p.observe(ctx, mr, want)
	}
	if want.tags, err = p.initialize(ctx, ref.kind, mr); err != nil {
		return err
	}
	if want.parent, err = p.resolveGroup(ctx, mr); err != nil {
		return err
	}
	if want.account, err = p.accountOf(ctx, mr); err != nil {
		return err
	}
	if p.cloud.update(meta.GetExternalName(mr), want) {
		p.creations.Delete(mr.GetUID())
		return p.setReady(ctx, mr, want)
	}
	return p.create(ctx, ref, mr, want)
}

// observe reports the tags that AWS has, and writes none, not even to the spec.
func (p *provider) observe(ctx context.Context, mr *object, r cloudResource) (err error) {
	var exists bool
	if r.tags, exists = p.cloud.tags(meta.GetExternalName(mr)); !exists {
		return errors.New("the external resource does not exist")
	}
	if r.account, err = p.accountOf(ctx, mr); err != nil {
		return err
	}
	return p.setReady(ctx, mr, r)
}

func policiesOf(mr *object) []string {
	policies, _, _ := unstructured.NestedStringSlice(mr.Object, "spec", "managementPolicies")
	return policies
}

func onlyObserves(mr *object) bool { return slices.Equal(policiesOf(mr), []string{"Observe"}) }

func deletesResource(mr *object) bool {
	policies := policiesOf(mr)
	mayDelete := len(policies) == 0 || slices.Contains(policies, "*") || slices.Contains(policies, "Delete")
	return mayDelete && textAt(mr, "spec.deletionPolicy") != "Orphan"
}

// initialize saves the finalizer, the provider's three tags and a name that is an id. It returns all tags.
func (p *provider) initialize(ctx context.Context, k kind, mr *object) (map[string]string, error) {
	before := mr.DeepCopy()
	meta.AddFinalizer(mr, finalizer)
	if k.idPrefix == "" && meta.GetExternalName(mr) == "" {
		meta.SetExternalName(mr, mr.GetName())
	}
	var tags map[string]string
	if !k.untagged {
		tags = map[string]string{}
		given, _, _ := unstructured.NestedStringMap(mr.Object, "spec", "forProvider", "tags")
		maps.Copy(tags, given)
		tags["crossplane-name"], tags["crossplane-kind"] = mr.GetName(), strings.ToLower(k.name)+"."+k.group
		tags["crossplane-providerconfig"] = configOf(mr)
		if err := unstructured.SetNestedStringMap(mr.Object, tags, "spec", "forProvider", "tags"); err != nil {
			return nil, err
		}
	}
	if equality.Semantic.DeepEqual(before, mr) {
		return tags, nil
	}
	return tags, p.client.Update(ctx, mr)
}

// resolveGroup does as crossplane-runtime does: it takes the sibling's external name once, ready or not, and keeps it.
func (p *provider) resolveGroup(ctx context.Context, mr *object) (string, error) {
	fields := fieldpath.Pave(mr.Object)
	selects, _ := fields.GetBool(groupField + "Selector.matchControllerRef")
	if id := textAt(mr, groupField); id != "" || !selects {
		return id, nil
	}
	groups, err := p.list(ctx, group)
	for _, sibling := range groups {
		if id := meta.GetExternalName(sibling); id != "" && meta.HaveSameController(mr, sibling) {
			return id, errors.Join(fields.SetString(groupField, id), p.client.Update(ctx, mr))
		}
	}
	return "", cmp.Or(err, errors.New("the group has no external name yet"))
}

func configOf(mr *object) string { return cmp.Or(textAt(mr, "spec.providerConfigRef.name"), "default") }

func (p *provider) accountOf(ctx context.Context, mr *object) (string, error) {
	if configOf(mr) == "default" {
		return fake.DefaultAccount, nil
	}
	config, err := p.refresh(ctx, providerConfig.object("", configOf(mr)))
	if err != nil {
		return "", err
	}
	assumed, err := arn.Parse(textAt(config, "spec.assumeRoleChain[0].roleARN"))
	return assumed.AccountID, err
}

// create starts a creation, and on a later pass saves its id. A failed one leaks the stub.
func (p *provider) create(ctx context.Context, ref mrRef, mr *object, want cloudResource) error {
	stored, _ := p.creations.Load(mr.GetUID())
	if c, started := stored.(*creation); started {
		select {
		case <-c.done:
		default:
			return nil
		}
		meta.SetExternalName(mr, cmp.Or(c.id, stub))
		err := p.client.Update(ctx, mr)
		if err == nil && c.id != "" {
			p.creations.Delete(mr.GetUID())
		}
		return err
	}
	meta.SetExternalCreatePending(mr, time.Now())
	if err := p.client.Update(ctx, mr); err != nil {
		return err
	}
	c, name := &creation{done: make(chan struct{})}, meta.GetExternalName(mr)
	p.creations.Store(mr.GetUID(), c)
	time.AfterFunc(creationTime, func() {
		c.id = p.cloud.create(want, name)
		close(c.done)
		p.queue.AddAfter(ref, reactionTime)
	})
	started := mr.DeepCopy()
	meta.SetExternalCreateSucceeded(started, time.Now())
	return p.client.Patch(ctx, started, client.MergeFrom(mr))
}

func (p *provider) setReady(ctx context.Context, mr *object, r cloudResource) error {
	before, id := mr.DeepCopy(), meta.GetExternalName(mr)
	atProvider := struct {
		ID   string            `json:"id"`
		ARN  string            `json:"arn,omitempty"`
		Tags map[string]string `json:"tags,omitempty"`
	}{ID: id, ARN: r.arn(id), Tags: r.tags}
	ready := []metav1.Condition{
		{Type: "Ready", Status: metav1.ConditionTrue, Reason: "Available", LastTransitionTime: mr.GetCreationTimestamp()},
	}
	fields := fieldpath.Pave(mr.Object)
	err := errors.Join(fields.SetValue("status.atProvider", atProvider), fields.SetValue("status.conditions", ready))
	if err != nil || equality.Semantic.DeepEqual(before, mr) {
		return err
	}
	return p.client.Status().Update(ctx, mr)
}
