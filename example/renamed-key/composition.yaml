# The key vpc is now network, and role is now flow-logs. former-key finds the VPC by its old tags, and the role by
# its old record on the VPC; both are then rewritten. Crossplane deletes the MRs of the old keys, so set
# deletionPolicy: Orphan on them before the rename. Until then the function refuses it.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: renamed-key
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
      - name: network
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: VPC
          metadata:
            annotations:
              aws-importer.fn.wellhub.cloud/former-key: vpc
          spec:
            deletionPolicy: Orphan
            forProvider:
              region: eu-west-1
              cidrBlock: 10.0.0.0/16
      - name: flow-logs
        base:
          apiVersion: iam.aws.upbound.io/v1beta1
          kind: Role
          metadata:
            annotations:
              aws-importer.fn.wellhub.cloud/former-key: role
          spec:
            deletionPolicy: Orphan
            forProvider:
              assumeRolePolicy: |
                {
                  "Version": "2012-10-17",
                  "Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "vpc-flow-logs.amazonaws.com"}}]
                }
  - step: import
    functionRef: {name: function-aws-importer}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      scope: prod-eu  # In a real cluster, use IMPORTER_SCOPE: two clusters must not share one.
      regions: [eu-west-1]
