conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "key": after an import, its publicKey ends in a newline, so the provider would take it for another key and stop syncing. Trim the key in the Composition.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=key
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    key: '{"by":"owner","synced":true,"awaits":"differs"}'
desired:
  resources:
    key:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true,"awaits":"differs"}'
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
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "key": after an import, its publicKey ends in a newline, so the provider would take it for another key and stop syncing. Trim the key in the Composition.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=key
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
