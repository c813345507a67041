conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "sg": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: '{"by":"outgoing","synced":true}'
desired:
  resources:
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"outgoing","synced":true}'
            crossplane.io/external-name: sg-1
          name: web
          resourceVersion: "7"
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
          - LateInitialize
meta:
  ttl: 5s
