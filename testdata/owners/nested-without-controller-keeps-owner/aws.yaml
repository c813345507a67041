resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-1
  tags:
    crossplane-kind: subnet.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: subnet-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
    crossplane-resource: subnet.ec2/subnet
