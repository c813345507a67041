- apiVersion: ecs.aws.upbound.io/v1beta1
  kind: TaskDefinition
  metadata:
    name: shop-x7k2p-b2c4d
    annotations: {crossplane.io/external-name: web}
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop-x7k2p, controller: true}
  spec: {forProvider: {region: eu-west-1}}
  status: {atProvider: {arn: 'arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1'}}
