# The terminating MR gets the name of what it has created itself, and is meant to delete that.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-old
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: key.kms.aws.upbound.io
              crossplane-name: shop-k1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: key.kms/key
          managementPolicies:
          - Observe
          - Create
          - Update
          - Delete
        metadata:
          name: shop-k1
          resourceVersion: '7'
          deletionTimestamp: '2026-01-02T00:00:00Z'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations:
            crossplane.io/composition-resource-name: key
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:01Z'
          generateName: shop-
          ownerReferences:
          - apiVersion: example.org/v1
            kind: XShop
            name: shop
            uid: uid-old
            controller: true
        status:
          atProvider:
            arn: arn:aws:kms:eu-west-1:111122223333:key/key-1
            id: key-1
            tags:
              crossplane-kind: key.kms.aws.upbound.io
              crossplane-name: shop-k1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: key.kms/key
desired:
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - Create
          - Update
          - Delete
