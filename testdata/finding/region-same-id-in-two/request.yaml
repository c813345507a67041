# Replicas of a key share its id. A sibling that has the id in one region doesn't hold the replica in another.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    eu:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: ReplicaKey
        metadata:
          name: shop-2aa05bb7f244
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: mrk-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: replicakey.kms.aws.upbound.io
              crossplane-name: shop-2aa05bb7f244
              crossplane-external-name: mrk-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: replicakey.kms/eu
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:kms:eu-west-1:111122223333:key/mrk-1
            tags: *tags
desired:
  resources:
    eu:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: ReplicaKey
        spec:
          forProvider: {region: eu-west-1}
    us:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: ReplicaKey
        spec:
          forProvider: {region: us-west-2}
