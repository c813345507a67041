conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "vpc": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    vpc: '{"by":"doubt"}'
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prdo
          managementPolicies:
          - Observe
meta:
  ttl: 5s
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
- message: |-
    Did not import 1 resource. "vpc": it would be new, but this XR has arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1 under the scope "prod", and nothing under ours, "prdo". If this is that control plane, set scope: "prod". If this one takes over from it, set formerScope: "prod". If both are live, add "prod" to otherScopes. An MR that exists can also be given its crossplane.io/external-name by hand.
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=vpc
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
