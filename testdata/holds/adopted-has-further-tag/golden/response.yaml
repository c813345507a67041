conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "vpc": the import would change "tags". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=vpc
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    vpc: '{"by":"adopt","synced":true,"awaits":"differs"}'
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"adopt","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              Name: main
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "vpc": the import would change "tags" (AWS has {"CostCenter":"7"}, and the Composition wants {}). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=vpc
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
