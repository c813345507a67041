# AWS doesn't list roles by their tags, and this one has a generated name and no sibling to carry its record.
# So the function composes an SSM Parameter as the carrier, which needs provider-aws-ssm. The Parameter lives
# in the first of the regions, and outlasts the XR because the role does.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: iam-role
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XRole}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: role
        base:
          apiVersion: iam.aws.upbound.io/v1beta1
          kind: Role
          spec:
            deletionPolicy: Orphan
            forProvider:
              assumeRolePolicy: |
                {
                  "Version": "2012-10-17",
                  "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]
                }
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
      carrier: SSMParameter
      regions: [eu-west-1]
