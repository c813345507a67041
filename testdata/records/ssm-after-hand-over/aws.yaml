resources:
- arn: arn:aws:ssm:eu-central-1:111122223333:parameter/crossplane-records-085a0d1ab1e5432f45ca
  tags:
    crossplane-kind: parameter.ssm.aws.upbound.io
    crossplane-name: crossplane-records-085a0d1ab1e5432f45ca
    crossplane-external-name: crossplane-records-085a0d1ab1e5432f45ca
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: parameter.ssm/aws-importer-records-4631aec8-1
- arn: arn:aws:ssm:eu-central-1:111122223333:parameter/crossplane-records-7755ade374adf9fb4723
  tags:
    crossplane-kind: parameter.ssm.aws.upbound.io
    crossplane-name: crossplane-records-7755ade374adf9fb4723
    crossplane-external-name: crossplane-records-7755ade374adf9fb4723
    crossplane-scope: blue
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: parameter.ssm/aws-importer-records-4631aec8-1
    crossplane-child:role.iam/role: shop-r4n7k
