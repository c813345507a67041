resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc-peering-connection/pcx-1
  tags:
    crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: pcx-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpcpeeringconnection.ec2/peering
