# What needs an absent XR, ProviderConfig or credential is unchecked. One name would steer a terminal.
apiVersion: v1
items:
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: a
    annotations:
      crossplane.io/composition-resource-name: a
      crossplane.io/external-name: vpc-a
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    providerConfigRef: {name: prod}
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: vpc.ec2/a
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: b
    annotations:
      crossplane.io/composition-resource-name: b
      crossplane.io/external-name: vpc-b
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    providerConfigRef: {name: partner}
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: vpc.ec2/b
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: c
    annotations:
      crossplane.io/composition-resource-name: c
      crossplane.io/external-name: vpc-c
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    providerConfigRef: {name: absent}
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: vpc.ec2/c
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: d
    annotations:
      crossplane.io/composition-resource-name: d
      crossplane.io/external-name: "vpc-d\e[2J\tx"
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: lost, uid: uid-of-lost, controller: true}
  spec:
    deletionPolicy: Orphan
    providerConfigRef: {name: prod}
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:lost
        crossplane-resource: vpc.ec2/d
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: e
    annotations:
      crossplane.io/composition-resource-name: e
      crossplane.io/external-name: vpc-e
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    providerConfigRef: {name: keyless}
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: vpc.ec2/e
- apiVersion: example.org/v1
  kind: XNetwork
  metadata: {name: shop, uid: uid-of-shop}
  spec: {tenant: blue, resourceRefs: []}
- apiVersion: aws.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: prod}
  spec:
    assumeRoleChain: [{roleARN: "arn:aws:iam::444455556666:role/crossplane"}]
kind: List
