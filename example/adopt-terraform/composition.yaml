# Terraform made this VPC, so it has none of Crossplane's tags and is found by the selector in adopt. The gateway
# with the same Name is of another kind, and the test VPC has another Team. The MR is held until the provider
# has shown that the spec has all that Terraform set, tags too. Never build a selector from a tenant's input.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: adopt-terraform
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XNetwork}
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
          metadata:
            annotations:
              aws-importer.fn.wellhub.cloud/adopt: Name=main, Team=blue
          spec:
            deletionPolicy: Orphan
            forProvider:
              region: eu-west-1
              cidrBlock: 10.0.0.0/16
              tags: {Name: main, Team: blue}
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
