resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-1
    crossplane-owner: xnetwork.example.org:team-a/shop
    crossplane-resource: vpc.ec2/ours
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: edge
    crossplane-external-name: vpc-2
    crossplane-owner: xnetwork.example.org:infra/shop
    crossplane-resource: vpc.ec2/theirs
    crossplane-scope: prod
