# Tags in the first released format. They are on real resources: never edit this folder.
resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: old-vpc-1
    crossplane-external-name: vpc-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/vpc
    crossplane-scope: prod
    crossplane-child:routetableassociation.ec2/assoc: rtbassoc-1
    crossplane-child:record.route53/dns: Z1_=2A.example.org_A
    ? crossplane-child:securitygrouprule.ec2/rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr=b0369c926299e35c5a7c
    : sgrule-1
- arn: arn:aws:route53:::hostedzone/Z1
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: old-z1
    crossplane-external-name: Z1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: zone.route53/zone
    crossplane-scope: prod
- arn: arn:aws:route53:::hostedzone/Z2
  tags:
    crossplane-kind: zone.route53.aws.upbound.io
    crossplane-name: old-z2
    crossplane-external-name: Z2
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: zone.route53/zone
    crossplane-scope: prod
    crossplane-replaces: Z1
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: old-sg-1
    crossplane-external-name: sg-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/gr__e__=c739f8ccf046f1f508a4
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-2
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: old-sg-2
    crossplane-external-name: sg-2
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk=6c1136a8ce9f79166b31
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: old-vpc-2
    crossplane-external-name: vpc-2
    crossplane-owner: xnetwork.example.org:team-a/shop
    crossplane-resource: vpc.ec2/vpc
    crossplane-scope: prod
    crossplane-namespace: team-a
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-3
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: old-vpc-3
    crossplane-external-name: vpc-3
    crossplane-owner: xnetwork.example.org:team-b/shop:xplatform.example.org/network
    crossplane-resource: vpc.ec2/vpc
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-4
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: old-vpc-4
    crossplane-external-name: vpc-4
    crossplane-owner: xnetwork.example.org:eu_nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn=bba1b73d65683a575c82
    crossplane-resource: vpc.ec2/vpc
    crossplane-scope: prod
