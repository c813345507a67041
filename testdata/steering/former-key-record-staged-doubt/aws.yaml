resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {crossplane-external-name: vpc-1, crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc, 'crossplane-child:role.iam/app': shop-r2}
