- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata: {name: web, annotations: {crossplane.io/external-name: web}, ownerReferences: [{apiVersion: example.org/v1, kind: XShop, name: shop, uid: u0, controller: true}]}
  spec: {deletionPolicy: Orphan, forProvider: {}}
