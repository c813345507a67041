# As much of a provider's CRD as server-side apply cares about: the tags are a granular map.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: $PLURAL.$GROUP}
spec:
  group: $GROUP
  scope: $SCOPE
  names: {kind: $KIND, plural: $PLURAL, categories: [$CATEGORY]}
  versions:
  - name: v1beta1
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
              forProvider:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  tags: {type: object, additionalProperties: {type: string}, x-kubernetes-map-type: granular}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
