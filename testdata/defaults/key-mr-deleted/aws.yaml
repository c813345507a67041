resources:
- arn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
  tags:
    crossplane-kind: key.kms.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: key.kms/key
  state: PendingDeletion
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-v2c4d
    crossplane-external-name: vpc-0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/vpc
