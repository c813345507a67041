# The provider has put an id into the annotation and the tag, but finds a deployment group only by its name.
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
desired:
  resources:
    group:
      resource:
        apiVersion: deploy.aws.upbound.io/v1beta1
        kind: DeploymentGroup
        spec:
          forProvider:
            region: eu-west-1
            appName: web
