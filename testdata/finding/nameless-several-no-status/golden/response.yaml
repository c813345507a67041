conditions:
- message: '1 resource may not come back after a rebuild. "vpc": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "vpc": several resources match: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1,
    arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2. List the wrong ones in the XR''s
    annotation aws-importer.fn.wellhub.cloud/ignore, or remove their crossplane tags.
    An MR that exists can also be given its crossplane.io/external-name by hand.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
