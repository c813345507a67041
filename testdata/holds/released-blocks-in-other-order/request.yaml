# AWS lists the blocks in another order. Each gets the subnet of the live block that it agrees with.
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
  resources:
    lb:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: lb-1
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            subnetMapping: &tags2
            - privateIpv4Address: 10.0.1.5
              subnetIdSelector:
                matchLabels:
                  zone: a
            - privateIpv4Address: 10.0.2.5
              subnetIdSelector:
                matchLabels:
                  zone: b
            tags: &tags1
              crossplane-kind: lb.elbv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: lb-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lb.elbv2/lb
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: lb-1
            arn: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/net/lb-1
            tags: *tags1
            subnetMapping:
            - privateIpv4Address: 10.0.2.5
              subnetId: subnet-b
            - privateIpv4Address: 10.0.1.5
              subnetId: subnet-a
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    lb:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        spec:
          forProvider:
            region: eu-west-1
            subnetMapping: *tags2
