# AWS, or the manifest, has changed since the report.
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
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: deleted}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: composed-since}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata: {name: moved}
spec: {forProvider: {region: ap-south-1}}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: VPC
metadata: {name: main, namespace: team-b}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: RouteTableAssociation
metadata: {name: route, namespace: team-b}
spec: {forProvider: {region: eu-west-1}}
