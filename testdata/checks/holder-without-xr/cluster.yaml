- apiVersion: route53.aws.upbound.io/v1beta1
  kind: Zone
  metadata: {name: shop-x7k2p-b2c4d, annotations: {crossplane.io/external-name: Z1}}
