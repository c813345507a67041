- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata: {name: web, annotations: {crossplane.io/external-name: web}, deletionTimestamp: '2000-01-01T00:00:00Z'}
  spec: {forProvider: {}}
