resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:elastic-ip/eipalloc-0b123456
  tags:
    crossplane-kind: eip.ec2.aws.upbound.io
    crossplane-name: shop-bbbbb
    crossplane-external-name: eipalloc-0b123456
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: eip.ec2/ip-b
- arn: arn:aws:ec2:eu-west-1:111122223333:elastic-ip/eipalloc-0c123456
  tags:
    crossplane-kind: eip.ec2.aws.upbound.io
    crossplane-name: shop-ccccc
    crossplane-external-name: eipalloc-0c123456
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: eip.ec2/ip-c
