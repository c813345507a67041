conditions:
- message: '1 resource may not come back after a rebuild. "key": after an import,
    its publicKey ends in a newline, so the provider would take it for another key
    and stop syncing. Trim the key in the Composition.'
  reason: ImportWouldHarm
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        metadata:
          annotations:
            crossplane.io/external-name: shop-b2c4d
        spec:
          forProvider:
            publicKey: |
              ssh-ed25519 AAAA
            region: eu-west-1
            tags:
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: keypair.ec2/key
              crossplane-scope: prod
meta:
  ttl: 60s
