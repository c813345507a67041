# As 'kubectl get managed -A -o yaml' prints it, less the fields that the audit doesn't read.
apiVersion: v1
items:
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: shop-4f9cz
    generateName: shop-
    annotations:
      crossplane.io/composition-resource-name: vpc
      crossplane.io/external-name: vpc-0a1
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: vpc.ec2/vpc
  status: {atProvider: {id: vpc-0a1}}
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: RouteTableAssociation
  metadata:
    name: shop-5d2b8
    generateName: shop-
    annotations:
      crossplane.io/composition-resource-name: association
      crossplane.io/external-name: rtbassoc-0f6
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
  status: {atProvider: {id: rtbassoc-0f6}}
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Route
  metadata:
    name: shop-c7k44
    generateName: shop-
    annotations:
      crossplane.io/composition-resource-name: route
      crossplane.io/external-name: r-rtb-0e5
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
  status: {atProvider: {id: r-rtb-0e5}}
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: Subnet
  metadata:
    name: shop-b4w52
    generateName: shop-
    annotations:
      crossplane.io/composition-resource-name: subnet
      crossplane.io/external-name: subnet-0c3
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Delete
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: subnet.ec2/subnet
  status: {atProvider: {id: subnet-0c3}}
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: NATGateway
  metadata:
    name: shop-9xq27
    generateName: shop-
    annotations:
      crossplane.io/composition-resource-name: nat
      crossplane.io/external-create-pending: "2026-01-01T00:00:00Z"
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: natgateway.ec2/nat
- apiVersion: route53.aws.upbound.io/v1beta1
  kind: Zone
  metadata:
    name: shop-zone
    annotations:
      crossplane.io/composition-resource-name: zone
      crossplane.io/external-name: Z0NEW
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      name: shop.example.org
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: zone.route53/zone
  status: {atProvider: {id: Z0NEW}}
- apiVersion: ec2.aws.m.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: db
    namespace: team-a
    annotations:
      crossplane.io/composition-resource-name: group
      crossplane.io/external-name: sg-0aaa
    ownerReferences:
    - {apiVersion: example.org/v1, kind: Database, name: db, uid: uid-of-db, controller: true}
  spec:
    managementPolicies: [Observe, Create, Update, LateInitialize]
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: database.example.org:team-a/db
        crossplane-resource: securitygroup.ec2/group
  status: {atProvider: {id: sg-0aaa}}
- apiVersion: kms.aws.upbound.io/v1beta1
  kind: Key
  metadata:
    name: backups
    annotations:
      crossplane.io/external-name: 1234abcd
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
  status: {atProvider: {id: 1234abcd}}
- apiVersion: kubernetes.crossplane.io/v1alpha2
  kind: Object
  metadata: {name: settings}
kind: List
