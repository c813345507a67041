# The selector has found the namesake's EKS cluster, so the provider would take another namespace's profile.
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
  resources:
    jobs:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: FargateProfile
        metadata:
          name: jobs
          resourceVersion: '7'
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          namespace: team-b
        spec:
          forProvider:
            region: eu-west-1
            clusterNameSelector:
              matchControllerRef: true
            clusterName: team-a
          managementPolicies:
          - Observe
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
