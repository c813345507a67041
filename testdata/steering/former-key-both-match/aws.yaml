resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {crossplane-external-name: vpc-1, crossplane-scope: prod, crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags: {crossplane-external-name: vpc-2, crossplane-scope: prod, crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/network}
