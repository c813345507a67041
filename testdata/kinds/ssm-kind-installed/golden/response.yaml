conditions:
- message: '2 resources may not come back after a rebuild. "aws-importer-records-0734e116-1",
    "rule": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-0734e116-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-bcef060da7372e8ffdac
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0734e116-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-bcef060da7372e8ffdac:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-bcef060da7372e8ffdac
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  schemas:
    schema of lease.coordination.k8s.io:
      apiVersion: coordination.k8s.io/v1
      kind: Lease
    schema of parameter.ssm.aws.upbound.io:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
