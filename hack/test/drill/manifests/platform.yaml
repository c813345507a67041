apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xstacks.example.org}
spec:
  group: example.org
  names: {kind: XStack, plural: xstacks}
  claimNames: {kind: Stack, plural: stacks}
  versions:
  - name: v1
    served: true
    referenceable: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          status: {type: object, properties: {ids: {type: object, additionalProperties: {type: string}}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xplatforms.example.org}
spec:
  group: example.org
  names: {kind: XPlatform, plural: xplatforms}
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata: {name: xlayers.example.org}
spec:
  group: example.org
  names: {kind: XLayer, plural: xlayers}
  versions:
  - {name: v1, served: true, referenceable: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: v1
kind: Namespace
metadata: {name: team-a}
---
apiVersion: v1
kind: Namespace
metadata: {name: team-b}
---
apiVersion: aws.upbound.io/v1beta1
kind: ProviderConfig
metadata: {name: default}
spec:
  credentials: {source: IRSA}
---
apiVersion: aws.upbound.io/v1beta1
kind: ProviderConfig
metadata: {name: other-account}
spec:
  credentials: {source: IRSA}
  assumeRoleChain: [{roleARN: "arn:aws:iam::444455556666:role/crossplane"}]
---
# Only the overrides policy may stand in these two's way.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: people}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: User, name: tenant}, {kind: User, name: operator}]
