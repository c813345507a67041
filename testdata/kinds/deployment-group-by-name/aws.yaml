resources:
- arn: arn:aws:codedeploy:eu-west-1:111122223333:deploymentgroup:web/shop-7bdc25d1694e
  tags:
    crossplane-kind: deploymentgroup.deploy.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: deploymentgroup.deploy/group
    crossplane-external-name: 0cc1a2b3-1111-2222-3333-444455556666
