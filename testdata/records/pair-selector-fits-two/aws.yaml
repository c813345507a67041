resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc-peering-connection/pcx-1
  tags:
    crossplane-kind: vpcpeeringconnectionaccepter.ec2.aws.upbound.io
    crossplane-name: shop-f5g6h
    crossplane-external-name: pcx-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
