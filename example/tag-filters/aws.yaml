resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0aaa
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-0aaa
    Environment: production
    TenantId: blue
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0bbb
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-0bbb
    Environment: production
    TenantId: green
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0ccc
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-0ccc
    Environment: staging
    TenantId: blue
