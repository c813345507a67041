# The report settles what the tags cannot.
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: agreed
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: twice
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: untagged
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: no-tags
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: newer
spec: {forProvider: {region: eu-west-1}}
