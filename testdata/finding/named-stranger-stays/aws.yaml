resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:instance/i-1
  tags:
    crossplane-kind: instance.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: i-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: instance.ec2/vm
- arn: arn:aws:ec2:eu-west-1:111122223333:volume/vol-1
  tags:
    crossplane-kind: instance.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: i-0
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: instance.ec2/vm
