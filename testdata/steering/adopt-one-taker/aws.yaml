resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {Name: prod-vpc}
