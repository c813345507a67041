- {apiVersion: example.org/v1, kind: XPlatform, metadata: {name: shop}}
- apiVersion: example.org/v1
  kind: XLevel1
  metadata:
    name: shop-bbbbb
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level1}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XPlatform, name: shop, controller: true}
- apiVersion: example.org/v1
  kind: XLevel2
  metadata:
    name: shop-ccccc
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level2}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XLevel1, name: shop-bbbbb, controller: true}
- apiVersion: example.org/v1
  kind: XLevel3
  metadata:
    name: shop-ddddd
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level3}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XLevel2, name: shop-ccccc, controller: true}
- apiVersion: aws.upbound.io/v1beta1
  kind: ProviderConfig
  metadata: {name: default}
  spec:
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/crossplane'}
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata: {name: shop-old, annotations: {crossplane.io/external-name: vpc-1}}
  spec: {forProvider: {region: eu-west-1}}
