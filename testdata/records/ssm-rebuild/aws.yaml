resources:
- arn: arn:aws:ssm:us-east-1:111122223333:parameter/crossplane-records-cc2fb2d298ee35961ce7
  tags:
    crossplane-kind: parameter.ssm.aws.upbound.io
    crossplane-name: crossplane-records-cc2fb2d298ee35961ce7
    crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
    crossplane-child:role.iam/role: shop-r4n7k
