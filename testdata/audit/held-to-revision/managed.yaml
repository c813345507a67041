# The Composition has the step, but neither XR follows it. Only the first one's revision is in the input.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata: {name: shop}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XShop}
  pipeline: [{step: import, functionRef: {name: function-aws-importer}}]
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositionRevision
metadata: {name: shop-1}
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XShop}
  pipeline: [{step: compose, functionRef: {name: function-go-templating}}]
---
apiVersion: example.org/v1
kind: XShop
metadata: {name: manual, uid: uid-manual}
spec:
  compositionRef: {name: shop}
  compositionUpdatePolicy: Manual
  compositionRevisionRef: {name: shop-1}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: manual-vpc
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: vpc-manual}
  ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: manual, uid: uid-manual, controller: true}]
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: example.org/v1
kind: XShop
metadata: {name: stable, uid: uid-stable}
spec:
  compositionRef: {name: shop}
  compositionRevisionSelector: {matchLabels: {channel: stable}}
  compositionRevisionRef: {name: shop-2}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: stable-vpc
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: vpc-stable}
  ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: stable, uid: uid-stable, controller: true}]
spec: {forProvider: {region: eu-west-1}}
