conditions:
- message: The step's Input is invalid. Correct it in the Composition.
  reason: InvalidInput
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
meta:
  ttl: 60s
results:
- message: 'Invalid Input: otherScopes: needs a scope for this control plane too:
    set scope, or IMPORTER_SCOPE'
  reason: InvalidInput
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
