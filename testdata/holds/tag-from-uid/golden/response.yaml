conditions:
- message: '1 resource may not come back after a rebuild. "vpc": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    vpc: ""
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              Name: net-5f0e7a52-new
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "vpc".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
