# Each but the first is in doubt, so none is printed.
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: fine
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
  name: composed
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: VPC
metadata:
  name: shared
  namespace: a
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.m.upbound.io/v1beta1
kind: VPC
metadata:
  name: shared
  namespace: b
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: no-region
spec: {forProvider: {}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: no-tags
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  generateName: nameless-
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: overlay}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: overlay}
spec: {forProvider: {region: us-east-2}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: other-account}
spec: {providerConfigRef: {name: prod}, forProvider: {region: eu-west-1}}
