resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1b2c3d
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: net-1
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xnet.example.org:net
    crossplane-resource: vpc.ec2/vpc
    crossplane-external-name: vpc-0a1b2c3d
