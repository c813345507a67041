# Two VPCs in two accounts. One has an entry in accounts; for the other, lookupRole follows its
# ProviderConfig (required.yaml). The IAM policies are in iam/.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: accounts
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XPeering}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: partner
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: VPC
          metadata: {name: partner}
          spec:
            providerConfigRef: {name: partner}
            forProvider:
              region: eu-west-1
              cidrBlock: 10.0.0.0/16
      - name: prod
        base:
          apiVersion: ec2.aws.upbound.io/v1beta1
          kind: VPC
          metadata: {name: prod}
          spec:
            providerConfigRef: {name: prod}
            forProvider:
              region: eu-west-1
              cidrBlock: 10.1.0.0/16
  - step: import
    functionRef: {name: function-aws-importer}
    credentials:
    - name: partner-creds
      source: Secret
      secretRef: {namespace: crossplane-system, name: partner-creds}
    input:
      apiVersion: aws-importer.fn.wellhub.cloud/v1beta1
      kind: Input
      lookupRole: importer
      accounts:
      - providerConfig: partner
        credentials: partner-creds
        assumeRoleChain:
        - {roleARN: "arn:aws:iam::777788889999:role/importer", externalID: ticket}
