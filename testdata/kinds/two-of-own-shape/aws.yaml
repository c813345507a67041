resources:
- arn: arn:aws:sagemaker:eu-west-1:111122223333:endpoint/blue
  tags:
    crossplane-kind: endpoint.sagemaker.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: endpoint.sagemaker/model
    crossplane-external-name: live
- arn: arn:aws:sagemaker:eu-west-1:111122223333:endpoint/green
  tags:
    crossplane-kind: endpoint.sagemaker.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: endpoint.sagemaker/model
    crossplane-external-name: live
