# The provider finds neither resource. The role's name would come back by itself, but that doesn't make it safe.
apiVersion: example.org/v1
kind: XShop
metadata: {name: shop, uid: u1}
spec:
  resourceRefs:
  - {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, name: app}
  - {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, name: main}
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Role
metadata:
  name: app
  uid: u-app
  labels: {crossplane.io/composite: shop}
  ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: shop, uid: u1, controller: true}]
  annotations:
    crossplane.io/composition-resource-name: role
    crossplane.io/external-name: app
    aws-importer.fn.wellhub.cloud/held: '{"by":"fail","awaits":"not-on-aws"}'
spec:
  managementPolicies: [Observe]
  forProvider:
    region: eu-west-1
    tags: {crossplane-kind: role.iam.aws.upbound.io, crossplane-name: app, crossplane-external-name: app, crossplane-scope: prod-eu, crossplane-owner: "xshop.example.org:shop", crossplane-resource: role.iam/role}
status:
  conditions: [{type: Synced, status: 'False', message: 'observe failed: external resource does not exist'}]
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: main
  uid: u-main
  labels: {crossplane.io/composite: shop}
  ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: shop, uid: u1, controller: true}]
  annotations:
    crossplane.io/composition-resource-name: vpc
    crossplane.io/external-name: vpc-0a1b2c3d
    aws-importer.fn.wellhub.cloud/held: '{"by":"fail","awaits":"not-on-aws"}'
spec:
  managementPolicies: [Observe]
  forProvider:
    region: eu-west-1
    tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: main, crossplane-external-name: vpc-0a1b2c3d, crossplane-scope: prod-eu, crossplane-owner: "xshop.example.org:shop", crossplane-resource: vpc.ec2/vpc}
status:
  conditions: [{type: Synced, status: 'False', message: 'observe failed: external resource does not exist'}]
