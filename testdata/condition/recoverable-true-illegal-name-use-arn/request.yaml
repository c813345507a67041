# The name has a character that no tag may have, but with UseARN the ARN gives it back.
input: {scope: prod, onMissingTag: UseARN}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          name: shop-1c1d7b1d5764
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: 'read,write'}
        spec:
          forProvider:
            tags: &tags
              crossplane-kind: policy.iam.aws.upbound.io
              crossplane-name: shop-1c1d7b1d5764
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:iam::111122223333:policy/read,write
            tags: *tags
desired:
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        spec:
          forProvider: {}
