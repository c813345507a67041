resources:
- arn: arn:aws:ssm:us-east-1:111122223333:parameter/crossplane-records-0e483ce9f0551bfcf995
  tags:
    crossplane-kind: parameter.ssm.aws.upbound.io
    crossplane-name: crossplane-records-0e483ce9f0551bfcf995
    crossplane-external-name: crossplane-records-0e483ce9f0551bfcf995
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
    crossplane-child:role.iam/role: shop-r4n7k
