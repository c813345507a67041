- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata: {name: web, annotations: {crossplane.io/external-name: web}}
  spec: {deletionPolicy: Orphan, forProvider: {}}
