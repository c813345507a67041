conditions:
- message: The step's Input is invalid. Correct it in the Composition.
  reason: InvalidInput
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
results:
- message: 'Invalid Input: onNotFound: is "Skip", use Create or Fail; tagFilters[1].key:
    is required; tagFilters[1].valuePath: "spec..id" is not a field path such as spec.tenantId
    or metadata.labels[example.org/team]; accounts[0].assumeRoleChain[0].roleARN:
    must be a role''s ARN such as arn:aws:iam::111122223333:role/importer'
  reason: InvalidInput
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
