# A global kind's region only picks the partition.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    china:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata: {name: china}
        spec:
          forProvider: {region: cn-north-1}
    gov:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata: {name: gov}
        spec:
          forProvider: {region: us-gov-east-1}
    europe:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata: {name: europe}
        spec:
          forProvider: {region: eu-west-1}
    accelerator:
      resource:
        apiVersion: globalaccelerator.aws.upbound.io/v1beta1
        kind: Accelerator
        metadata: {name: edge}
        spec:
          forProvider: {}
