conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "sg": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: '{"by":"name","uid":"first"}'
desired:
  resources:
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name","uid":"first"}'
            crossplane.io/external-name: sg-1
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
