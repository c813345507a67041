# The cluster of before.yaml, after a restore that went badly.
apiVersion: example.org/v1
kind: XApp
metadata: {name: back, uid: uid-back}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: back-anew
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: vpc-1}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: back, uid: uid-back, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:back", crossplane-resource: vpc.ec2/vpc, crossplane-external-name: vpc-1}
status: {atProvider: {id: vpc-1}}
---
# It is harmless to create again.
apiVersion: iam.aws.upbound.io/v1beta1
kind: RolePolicyAttachment
metadata:
  name: back-7f689921a235
  generateName: back-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: attachment, crossplane.io/external-name: role-2}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: back, uid: uid-back, controller: true}]
spec:
  forProvider:
    region: eu-west-1
status: {atProvider: {id: role-2}}
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: replaced, uid: uid-replaced}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: replaced-883f4fabc560
  generateName: replaced-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: vpc-new}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: replaced, uid: uid-replaced, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:replaced", crossplane-resource: vpc.ec2/vpc, crossplane-external-name: vpc-new}
status: {atProvider: {id: vpc-new}}
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: refused, uid: uid-refused}
spec: {compositionRef: {name: app}, resourceRefs: []}
status:
  conditions:
  - {type: Recoverable, status: "False", reason: Refused}
  - {type: Synced, status: "False", message: "Refused 1 resource, so nothing was applied. Annotate the XR with import or create."}
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: unnamed, uid: uid-unnamed}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: unnamed-287f8a90a58f
  generateName: unnamed-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: vpc}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: unnamed, uid: uid-unnamed, controller: true}]
spec:
  forProvider:
    region: eu-west-1
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: deleted, uid: uid-deleted}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: deleted-226080d16437
  generateName: deleted-
  creationTimestamp: "2025-01-01T00:00:00Z"
  deletionTimestamp: "2025-01-02T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: vpc, crossplane.io/external-name: vpc-6}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: deleted, uid: uid-deleted, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:deleted", crossplane-resource: vpc.ec2/vpc, crossplane-external-name: vpc-6}
status: {atProvider: {id: vpc-6}}
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: swapped, uid: uid-swapped}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: swapped-18d0147bcf8e
  generateName: swapped-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: a, crossplane.io/external-name: vpc-b}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: swapped, uid: uid-swapped, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:swapped", crossplane-resource: vpc.ec2/a, crossplane-external-name: vpc-b}
status: {atProvider: {id: vpc-b}}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: swapped-86b02e259f1f
  generateName: swapped-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: b, crossplane.io/external-name: vpc-a}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: swapped, uid: uid-swapped, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:swapped", crossplane-resource: vpc.ec2/b, crossplane-external-name: vpc-a}
status: {atProvider: {id: vpc-a}}
---
apiVersion: example.org/v1
kind: XApp
metadata: {name: namesake, uid: uid-namesake}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: Table
metadata:
  name: namesake-bea222812b02
  generateName: namesake-
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: table, crossplane.io/external-name: orders}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: namesake, uid: uid-namesake, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:namesake", crossplane-resource: table.dynamodb/table, crossplane-external-name: orders}
status: {atProvider: {arn: "arn:aws:dynamodb:eu-west-1:444455556666:table/orders"}}
---
# The kept report is older than this one.
apiVersion: example.org/v1
kind: XApp
metadata: {name: newcomer, uid: uid-newcomer}
spec: {compositionRef: {name: app}, resourceRefs: []}
status:
  conditions:
  - {type: Recoverable, status: "False", reason: Refused}
  - {type: Synced, status: "False", message: "Refused 1 resource, so nothing was applied. Annotate the XR with import or create."}
