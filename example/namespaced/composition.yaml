# team-a and team-b both have a group named db. Each gets its own back.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: namespaced
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: Database}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: group
        base:
          apiVersion: ec2.aws.m.upbound.io/v1beta1
          kind: SecurityGroup
          metadata: {name: db}
          spec:
            forProvider:
              region: eu-west-1
              description: Database
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
