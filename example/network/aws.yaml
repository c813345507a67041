resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-3f9c1e
    crossplane-external-name: vpc-0a1
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/vpc
    crossplane-child:routetableassociation.ec2/association-a: rtbassoc-0f6
    crossplane-child:routetableassociation.ec2/association-b: rtbassoc-0a7
- arn: arn:aws:ec2:eu-west-1:111122223333:internet-gateway/igw-0b2
  tags:
    crossplane-kind: internetgateway.ec2.aws.upbound.io
    crossplane-name: shop-77d0aa
    crossplane-external-name: igw-0b2
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: internetgateway.ec2/gateway
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0c3
  tags:
    crossplane-kind: subnet.ec2.aws.upbound.io
    crossplane-name: shop-b41e52
    crossplane-external-name: subnet-0c3
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: subnet.ec2/subnet-a
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0d4
  tags:
    crossplane-kind: subnet.ec2.aws.upbound.io
    crossplane-name: shop-09c6f3
    crossplane-external-name: subnet-0d4
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: subnet.ec2/subnet-b
- arn: arn:aws:ec2:eu-west-1:111122223333:route-table/rtb-0e5
  tags:
    crossplane-kind: routetable.ec2.aws.upbound.io
    crossplane-name: shop-e82b17
    crossplane-external-name: rtb-0e5
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: routetable.ec2/routes
