conditions:
- message: |-
    1 resource may not come back after a rebuild. "shop": its annotation aws-importer.fn.wellhub.cloud/create has done its work, and would let the next restore through unchecked. Remove it, also from its claim and from Git.
    To remove it from the XR, run: kubectl annotate xshop.example.org shop aws-importer.fn.wellhub.cloud/create-
  reason: WaiverInPlace
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xnetwork.example.org:shop:xshop.example.org/network
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
requirements:
  extraResources:
    xshop.example.org/shop:
      apiVersion: example.org/v1
      kind: XShop
      matchName: shop
  resources:
    xshop.example.org/shop:
      apiVersion: example.org/v1
      kind: XShop
      matchName: shop
