# Only the security group is looked up or changed. gympass/function-aws-importer#10
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    nested:
      resource:
        apiVersion: example.org/v1
        kind: XSubnet
        spec:
          tags: {a: b}
    object:
      resource:
        apiVersion: kubernetes.crossplane.io/v1alpha2
        kind: Object
        spec:
          forProvider:
            manifest: {kind: ConfigMap}
    config:
      resource:
        apiVersion: aws.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: other}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
context: {passed: 'on'}
