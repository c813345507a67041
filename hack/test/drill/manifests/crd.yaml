# As much of a provider's CRD as server-side apply cares about: the policies' default, and which fields merge.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: $PLURAL.$GROUP}
spec:
  group: $GROUP
  scope: $SCOPE
  names: {kind: $KIND, plural: $PLURAL, categories: [$CATEGORY]}
  versions:
  - name: $VERSION
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            properties:
              managementPolicies: {type: array, items: {type: string}, default: ["*"]}
              forProvider:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  tags: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: granular}
                  vpcSecurityGroupIds: {type: array, items: {type: string}, x-kubernetes-list-type: set}
                  vpcConfig:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      subnetIds: {type: array, items: {type: string}, x-kubernetes-list-type: set}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
