conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "a": the provider has yet to report what AWS has. Wait; if it lasts, see the MR''s
    Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: '{"by":"hand","synced":true}'
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"hand","synced":true}'
            crossplane.io/external-name: prod:vpc-cni
          name: cni
        spec:
          forProvider:
            addonName: vpc-cni
            clusterName: prod
            region: eu-west-1
            tags:
              crossplane-external-name: prod:vpc-cni
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: addon.eks/a
              crossplane-scope: prod
          managementPolicies: []
meta:
  ttl: 5s
