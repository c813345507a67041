# No earlier step desires the function's own Parameter, yet once it exists it stays, and takes the record.
input: {scope: prod, carrier: SSMParameter}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XIdentity
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-r4n7k
          resourceVersion: '7'
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-r4n7k}
    aws-importer-records-4631aec8-1:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-e93a909600eb32f8a231
          resourceVersion: '8'
          annotations: {crossplane.io/external-name: crossplane-records-e93a909600eb32f8a231}
        spec:
          forProvider: {region: eu-central-1}
        status: {atProvider: {id: crossplane-records-e93a909600eb32f8a231}}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
