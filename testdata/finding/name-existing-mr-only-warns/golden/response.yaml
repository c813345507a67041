conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "sg": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported. "vpc": the provider has yet to report what AWS has. Wait; if
    it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: '{"by":"doubt"}'
    vpc: '{"by":"name"}'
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
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          managementPolicies:
          - Observe
    subnet:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          name: a
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: subnet.ec2/subnet
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "vpc" as "vpc-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: 'Did not import 1 resource. "sg": several resources match: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1,
    arn:aws:ec2:eu-west-1:111122223333:security-group/sg-2. List the wrong ones in
    the XR''s annotation aws-importer.fn.wellhub.cloud/ignore, or remove their crossplane
    tags. An MR that exists can also be given its crossplane.io/external-name by hand.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
