# No XR composes these MRs. Each is safe only if what applies it has its external name, or it needs none.
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: client-side
  uid: uid-client-side
  annotations:
    crossplane.io/external-name: vpc-client-side
    kubectl.kubernetes.io/last-applied-configuration: '{"metadata": {"annotations": {"crossplane.io/external-name": "vpc-client-side"}}}'
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: server-side
  uid: uid-server-side
  annotations:
    crossplane.io/external-name: vpc-server-side
  managedFields:
  - manager: kustomize-controller
    operation: Apply
    fieldsV1: {"f:metadata": {"f:annotations": {"f:crossplane.io/external-name": {}}}}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: named-by-provider
  uid: uid-named-by-provider
  annotations:
    crossplane.io/external-name: vpc-named-by-provider
    kubectl.kubernetes.io/last-applied-configuration: '{"metadata": {"annotations": {}}}'
  managedFields:
  - manager: provider
    operation: Update
    fieldsV1: {"f:metadata": {"f:annotations": {"f:crossplane.io/external-name": {}}}}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: named-by-hand
  uid: uid-named-by-hand
  annotations:
    crossplane.io/external-name: vpc-named-by-hand
  managedFields:
  - manager: kubectl-annotate
    operation: Update
    fieldsV1: {"f:metadata": {"f:annotations": {"f:crossplane.io/external-name": {}}}}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: logs
  uid: uid-logs
  annotations:
    crossplane.io/external-name: logs
spec: {forProvider: {region: eu-west-1}}
