# A sibling holds the old key's ARN.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: key-2}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: key.kms.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: key-2
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: key.kms/key
              crossplane-replaces: key-1
        status:
          atProvider:
            tags: *tags
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        metadata:
          name: shop-f5g6h
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-f5g6h}
        spec:
          forProvider: {region: eu-west-1, kmsMasterKeyId: 'arn:aws:kms:eu-west-1:111122223333:key/key-1'}
desired:
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec: {forProvider: {region: eu-west-1}}
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        spec: {forProvider: {region: eu-west-1}}
