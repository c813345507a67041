# All is safe. An orphan in a further region does not fail the audit, and a snapshot is no orphan.
apiVersion: v1
items:
- apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata:
    name: orders
    annotations:
      crossplane.io/composition-resource-name: db
      crossplane.io/external-name: db-ABC
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: instance.rds/db
- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    name: deploy
    annotations:
      crossplane.io/composition-resource-name: role
      crossplane.io/external-name: deploy
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
- apiVersion: ecs.aws.upbound.io/v1beta1
  kind: TaskDefinition
  metadata:
    name: web
    annotations:
      crossplane.io/composition-resource-name: task
      crossplane.io/external-name: web
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop, uid: uid-of-shop, controller: true}
  spec:
    deletionPolicy: Orphan
    forProvider:
      region: eu-west-1
      tags:
        crossplane-scope: prod-eu
        crossplane-owner: xnetwork.example.org:shop
        crossplane-resource: taskdefinition.ecs/task
kind: List
