conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "spot": after an import, AWS doesn't return its forceDestroy, so the provider would stop syncing. Set forceDestroy: false in its initProvider.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=spot
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    spot: '{"by":"owner","synced":true,"awaits":"differs"}'
desired:
  resources:
    spot:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SpotInstanceRequest
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: sir-0a1b2c3d
        spec:
          forProvider:
            instanceType: t3.micro
            region: eu-west-1
            tags:
              crossplane-external-name: sir-0a1b2c3d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: spotinstancerequest.ec2/spot
              crossplane-scope: prod
          initProvider:
            userDataReplaceOnChange: false
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "spot": after an import, AWS doesn't return its forceDestroy, so the provider would stop syncing. Set forceDestroy: false in its initProvider.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=spot
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
