# A zone is found in us-east-1, wherever the function runs. AWS still lists its deleted predecessor.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: hosted-zone
spec:
  compositeTypeRef: {apiVersion: example.org/v1, kind: XZone}
  mode: Pipeline
  pipeline:
  - step: resources
    functionRef: {name: function-patch-and-transform}
    input:
      apiVersion: pt.fn.crossplane.io/v1beta1
      kind: Resources
      resources:
      - name: zone
        base:
          apiVersion: route53.aws.upbound.io/v1beta1
          kind: Zone
          metadata: {name: shop-example-org}
          spec:
            forProvider:
              name: shop.example.org
  - step: import
    functionRef: {name: function-aws-importer}
