# A claim was deleted and applied again, and AWS still lists its group. The sibling must not get the dead id.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-n3wxr
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-n3wxr
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-west-1}}
    ingress:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupIngressRule
        spec:
          forProvider: {region: eu-west-1, securityGroupIdSelector: {matchControllerRef: true}}
