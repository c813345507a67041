conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "sg": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: '{"by":"doubt"}'
desired:
  resources:
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: 'Did not import 1 resource. "sg": several resources match: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0a1,
    arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0b2. List the wrong ones
    in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore, or remove their
    crossplane tags. An MR that exists can also be given its crossplane.io/external-name
    by hand.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
