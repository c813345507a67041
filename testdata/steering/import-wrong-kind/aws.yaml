resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-1
  tags: {}
