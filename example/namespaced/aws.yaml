resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0aaa
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: db
    crossplane-external-name: sg-0aaa
    crossplane-namespace: team-a
    crossplane-scope: prod-eu
    crossplane-owner: database.example.org:team-a/db
    crossplane-resource: securitygroup.ec2/group
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0bbb
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: db
    crossplane-external-name: sg-0bbb
    crossplane-namespace: team-b
    crossplane-scope: prod-eu
    crossplane-owner: database.example.org:team-b/db
    crossplane-resource: securitygroup.ec2/group
