resources:
- arn: arn:aws:iam::111122223333:policy/shop-old1
  tags:
    crossplane-kind: policy.iam.aws.upbound.io
    crossplane-name: shop-old1
    crossplane-external-name: shop-old1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: policy.iam/policy
    crossplane-scope: prod
    crossplane-child:role.iam/role: shop-old2
