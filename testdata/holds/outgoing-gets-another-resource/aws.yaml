resources:
- {arn: 'arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0000000b', tags: {Name: other}}
