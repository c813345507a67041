---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: inputs.aws-importer.fn.wellhub.cloud
spec:
  group: aws-importer.fn.wellhub.cloud
  names:
    categories:
    - crossplane
    kind: Input
    listKind: InputList
    plural: inputs
    singular: input
  scope: Namespaced
  versions:
  - name: v1beta1
    schema:
      openAPIV3Schema:
        description: Input configures the step. Every field is optional.
        properties:
          accounts:
            description: Accounts says where to look for the resources of each ProviderConfig.
            items:
              description: An Account is the way to the AWS account of one ProviderConfig.
              properties:
                assumeRoleChain:
                  description: AssumeRoleChain lists roles to assume, in order.
                  items:
                    description: A Role to assume.
                    properties:
                      externalID:
                        description: ExternalID is the id that the role's trust policy
                          asks for.
                        type: string
                      roleARN:
                        description: RoleARN is the role's ARN.
                        type: string
                    required:
                    - roleARN
                    type: object
                  maxItems: 5
                  type: array
                credentials:
                  description: Credentials names a step credential to start from.
                  type: string
                providerConfig:
                  description: ProviderConfig is the name in the resources' providerConfigRef.
                  type: string
              required:
              - providerConfig
              type: object
            type: array
          allowOverrides:
            description: AllowOverrides lets the XR's import and formerly annotations
              count, and create overrule onNotFound and adopt.
            type: boolean
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          carrier:
            description: Carrier is None, or SSMParameter to compose a Parameter for
              records that no sibling can carry.
            enum:
            - None
            - SSMParameter
            type: string
          equivalentEmptyExternalNames:
            additionalProperties:
              items:
                type: string
              type: array
            description: |-
              EquivalentEmptyExternalNames lists placeholders that count as no
              external name, by Kind.group in any letter case.
            type: object
          formerScope:
            description: FormerScope is a stopped control plane's name, whose resources
              this one takes over.
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          lookupRole:
            description: LookupRole is the name of a role to assume in each ProviderConfig's
              account.
            type: string
          metadata:
            type: object
          migrateFrom:
            description: MigrateFrom lets a namespaced resource match its cluster-scoped
              kind.
            properties:
              compositeKind:
                description: CompositeKind is the Kind.group of the XR that the claim
                  had.
                type: string
              parentKind:
                description: ParentKind is the Kind.group that a nested XR's parent
                  had.
                type: string
            type: object
          onImport:
            description: OnImport is Observe to hold an imported MR until it is known
              to change nothing, or Manage to let the provider act at once.
            enum:
            - Observe
            - Manage
            type: string
          onMissingTag:
            description: OnMissingTag is Fail, or UseARN to take the external name
              from the ARN.
            enum:
            - Fail
            - UseARN
            type: string
          onNotFound:
            description: OnNotFound is Create, or Fail for a restore in which nothing
              may be created.
            enum:
            - Create
            - Fail
            type: string
          onUnscoped:
            description: OnUnscoped decides about a match that has an owner and no
              scope.
            enum:
            - Fail
            - Import
            - Ignore
            type: string
          otherScopes:
            description: OtherScopes are the live control planes that share an AWS
              account with this one. A * stands for any text.
            items:
              type: string
            maxItems: 100
            type: array
          ownerPath:
            description: OwnerPath is a field of the XR to use as the owner's name.
            type: string
          regions:
            description: Regions are searched for records whose carriers are not desired
              yet.
            items:
              type: string
            maxItems: 20
            type: array
          scope:
            description: Scope is this control plane's name. It stays the same when
              the cluster is rebuilt.
            type: string
          tagFilters:
            description: TagFilters are ANDed with every lookup.
            items:
              description: A TagFilter is a tag that every match must carry.
              properties:
                key:
                  description: Key of the tag.
                  type: string
                strategy:
                  description: Strategy names the field that gives the value. It may
                    be left out if only one is set.
                  enum:
                  - value
                  - valuePath
                  type: string
                value:
                  description: Value of the tag.
                  type: string
                valuePath:
                  description: ValuePath is a field of the observed XR that holds
                    the value.
                  type: string
              required:
              - key
              type: object
            maxItems: 48
            type: array
        type: object
    served: true
    storage: true
