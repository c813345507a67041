package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type object = unstructured.Unstructured

// kube is a client of the current control plane.
type kube struct {
	client client.Client
	config *rest.Config
}

func connect(kubeconfig string) *kube {
	klog.SetLogger(logr.Discard())
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	check(err)
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	return newKube(config)
}

// as returns a client that acts as another user.
func (k *kube) as(user string, groups ...string) *kube {
	config := rest.CopyConfig(k.config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: groups}
	return newKube(config)
}

func newKube(config *rest.Config) *kube {
	c, err := client.New(config, client.Options{})
	check(err)
	return &kube{client: client.WithFieldValidation(c, metav1.FieldValidationStrict), config: config}
}

func decode(manifests string) (objects []*object) {
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		o := &object{}
		err := decoder.Decode(&o.Object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		check(err)
		if len(o.Object) > 0 {
			objects = append(objects, o)
		}
	}
}

func (k *kube) apply(ctx context.Context, manifests string) {
	for _, o := range decode(manifests) {
		k.applyObject(ctx, o)
	}
}

// applyObject retries, since a kind may not be served yet. It applies a status too, if there is one.
func (k *kube) applyObject(ctx context.Context, o *object) {
	owner := client.FieldOwner("drill")
	await(ctx, func() error {
		err := k.client.Apply(ctx, client.ApplyConfigurationFromUnstructured(o.DeepCopy()), owner, client.ForceOwnership)
		if err != nil || o.Object["status"] == nil {
			return err
		}
		return k.client.Status().Apply(ctx, client.ApplyConfigurationFromUnstructured(o.DeepCopy()), owner, client.ForceOwnership)
	})
}

// mergePatch takes YAML.
func mergePatch(changes string) client.Patch {
	data, err := json.Marshal(decode(changes)[0].Object)
	check(err)
	return client.RawPatch(types.MergePatchType, data)
}

func (k *kube) patch(ctx context.Context, o *object, changes string) error {
	return k.client.Patch(ctx, o, mergePatch(changes))
}

func (k *kube) annotate(ctx context.Context, o *object, key, value string) {
	await(ctx, func() error { return k.patch(ctx, o, annotating(key, value)) })
}

// annotating returns a patch, which removes the annotation if the value is empty.
func annotating(key, value string) string {
	if value == "" {
		return fmt.Sprintf("{metadata: {annotations: {%q: null}}}", key)
	}
	return fmt.Sprintf("{metadata: {annotations: {%q: %q}}}", key, value)
}

// forceDelete removes the object without waiting for its controller.
func (k *kube) forceDelete(ctx context.Context, o *object) error {
	if err := k.client.Delete(ctx, o); err != nil {
		return err
	}
	return client.IgnoreNotFound(k.patch(ctx, o, "{metadata: {finalizers: null}}"))
}

func (k *kube) awaitGone(ctx context.Context, objects []*object) {
	for _, o := range objects {
		await(ctx, func() error {
			now, err := k.refresh(ctx, o)
			if err == nil && now.GetUID() == o.GetUID() {
				return fmt.Errorf("the %s %s still exists", o.GetKind(), o.GetName())
			}
			return client.IgnoreNotFound(err)
		})
	}
}

func (k *kube) list(ctx context.Context, of kind, options ...client.ListOption) ([]*object, error) {
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(of.apiVersion())
	list.SetKind(of.name + "List")
	err := k.client.List(ctx, list, options...)
	objects := make([]*object, len(list.Items))
	for i := range list.Items {
		objects[i] = &list.Items[i]
	}
	return objects, err
}

func (k *kube) awaitServed(ctx context.Context, kinds []kind) {
	for _, of := range kinds {
		await(ctx, func() error {
			_, err := k.list(ctx, of)
			return err
		})
	}
}

// refresh returns the object as the API server has it now.
func (k *kube) refresh(ctx context.Context, o *object) (*object, error) {
	now := o.DeepCopy()
	return now, k.client.Get(ctx, client.ObjectKeyFromObject(o), now)
}

// textAt is empty if there is no such field, or no object.
func textAt(o *object, path string) string {
	if o == nil {
		return ""
	}
	text, _ := fieldpath.Pave(o.Object).GetString(path)
	return text
}

func conditionOf(o *object, conditionType string) metav1.Condition {
	var conditions []metav1.Condition
	_ = fieldpath.Pave(o.Object).GetValueInto("status.conditions", &conditions) // There may be none yet.
	for _, c := range conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return metav1.Condition{}
}
