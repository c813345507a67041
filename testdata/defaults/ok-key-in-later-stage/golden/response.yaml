conditions:
- message: '1 resource may not come back after a rebuild. "key": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-replaces: 1234abcd-12ab-34cd-56ef-1234567890ab
              crossplane-resource: key.kms/key
              crossplane-scope: prod
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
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
- message: 'Did not import 1 resource. "key": its match "1234abcd-12ab-34cd-56ef-1234567890ab"
    was deleted on AWS, and can be rescued until its waiting period ends. To rescue
    it, run ''aws kms cancel-key-deletion --key-id arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
    --region eu-west-1'', and give the MR that external name.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
