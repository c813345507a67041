# The import of such a key waits for a person.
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
    key:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: shop-b2c4d
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: keypair.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: keypair.ec2/key
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: shop-b2c4d
            arn: arn:aws:ec2:eu-west-1:111122223333:key-pair/shop-b2c4d
            tags: *tags1
            keyType: ed25519
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    key:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        spec:
          forProvider:
            region: eu-west-1
            publicKey: 'ssh-ed25519 AAAA

              '
