resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/vpc
    crossplane-child:permission.lambda/cart: allow
    crossplane-child:permission.lambda/pay: allow
