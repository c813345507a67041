- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: parameters.ssm.aws.upbound.io
  spec:
    names:
      kind: Parameter
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: leases.coordination.k8s.io
  spec:
    names:
      kind: Lease
