# Only the external names may be added to this file.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
    # This comment stays with the name.
    name: plain   # And so does this one.

spec:
    forProvider:
        region: 'eu-west-1'
--- # A second document.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  annotations:
    team: payments
  name: annotated
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: empty-annotations
  annotations:
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {labels: {größe: groß}, annotations: {}, name: flow}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: empty-name
  annotations:
    crossplane.io/external-name: ""
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: v1
kind: List
items:
- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: in-list
  spec: {forProvider: {region: eu-west-1}}
---
{"apiVersion": "ec2.aws.upbound.io/v1beta1", "kind": "VPC", "metadata": {"name": "json"}, "spec": {"forProvider": {"region": "eu-west-1"}}}
---
# The manifest's own name is final.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: pinned
  annotations: {crossplane.io/external-name: vpc-0aa}
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: new
spec: {forProvider: {region: eu-west-1}}
---
# The provider finds a bucket by its name.
apiVersion: s3.aws.upbound.io/v1beta1
kind: Bucket
metadata:
  name: logs
spec: {forProvider: {region: eu-west-1}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: plain
data:
  text: |
    metadata:
      name: plain
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata: {name: owned-by-another-tool, ownerReferences: [{apiVersion: kro.run/v1, kind: App, name: a, uid: u, controller: true}]}
spec: {forProvider: {region: eu-west-1}}
