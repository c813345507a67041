# Another namespace has a Fargate profile of this name, and ours has yet to select its EKS cluster. The MR is held until it has.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        namespace: team-b
desired:
  resources:
    jobs:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: FargateProfile
        metadata:
          name: jobs
        spec:
          forProvider:
            region: eu-west-1
            clusterNameSelector:
              matchControllerRef: true
