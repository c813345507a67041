conditions:
- message: '2 resources may not come back after a rebuild. "rule", "sg": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-0a1b2c3d
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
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
- message: 'Did not import 1 resource. "sg": the Composition sets its external name
    to "sg-0a1b2c3d", but its tags are on "sg-1". If the Composition''s is the right
    id, list the other in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.
    If it is a mere label, remove that annotation from the Composition: AWS assigns
    this kind''s ids.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
