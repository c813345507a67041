# Three VPCs in the account have the same name; the filters pick one. The resource must carry the same
# tags.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: tag-filters
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XTenant}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: vpc
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: VPC
          metadata: {name: main}
          spec:
            forProvider:
              region: eu-west-1
              cidrBlock: 10.0.0.0/16
              tags: {Environment: production}
        patches:
        - {type: FromCompositeFieldPath, fromFieldPath: spec.tenantId, toFieldPath: spec.forProvider.tags.TenantId}
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      tagFilters:
      - {key: Environment, strategy: value, value: production}
      - {key: TenantId, strategy: valuePath, valuePath: spec.tenantId}
