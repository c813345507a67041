# What namespaced XRs need. Crossplane 1 has none.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata: {name: teamstacks.example.org}
spec:
  scope: Namespaced
  group: example.org
  names: {kind: TeamStack, plural: teamstacks}
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: aws.m.upbound.io/v1beta1
kind: ClusterProviderConfig
metadata: {name: default}
spec:
  credentials: {source: IRSA}
