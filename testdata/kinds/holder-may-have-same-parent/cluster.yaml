- apiVersion: lambda.aws.upbound.io/v1beta1
  kind: Permission
  spec:
    forProvider:
      region: eu-west-1
      statementId: AllowEvents
      functionName: pay
  metadata:
    name: pay-r4n7k
    annotations:
      crossplane.io/external-name: AllowEvents
    labels:
      crossplane.io/claim-name: shop
      crossplane.io/claim-namespace: team-a
    ownerReferences:
    - apiVersion: example.org/v1
      kind: XFunction
      name: pay-x7k2p
      uid: uid-pay
      controller: true
