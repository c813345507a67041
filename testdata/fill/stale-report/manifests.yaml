# The provider has replaced these since the report.
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: replaced
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: twice
spec: {forProvider: {region: eu-west-1}}
