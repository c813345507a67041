# The key ends in a newline, as a YAML block does.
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
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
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
        status:
          atProvider:
            id: shop-b2c4d
            arn: arn:aws:ec2:eu-west-1:111122223333:key-pair/shop-b2c4d
            tags: *tags1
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
