resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0a1
  tags:
    crossplane-kind: subnet.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: subnet-0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: subnet.ec2/a
  state: gone
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0b1
  tags:
    crossplane-kind: subnet.ec2.aws.upbound.io
    crossplane-name: shop-f5g6h
    crossplane-external-name: subnet-0b1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: subnet.ec2/b
