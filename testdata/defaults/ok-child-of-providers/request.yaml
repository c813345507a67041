# The nested XR lacks the step, but composes only kinds of Kubernetes and of other providers.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    platform:
      resource:
        apiVersion: example.org/v1
        kind: XPlatform
        metadata:
          name: shop-b2c4d
        spec:
          resourceRefs:
          - apiVersion: v1
            kind: ConfigMap
            name: x
          - apiVersion: apps/v1
            kind: Deployment
            name: x
          - apiVersion: networking.k8s.io/v1
            kind: Ingress
            name: x
          - apiVersion: helm.crossplane.io/v1beta1
            kind: Release
            name: x
          - apiVersion: storage.gcp.upbound.io/v1beta1
            kind: Bucket
            name: x
desired:
  resources:
    platform:
      resource:
        apiVersion: example.org/v1
        kind: XPlatform
