resources:
- arn: arn:aws:eks:eu-west-1:111122223333:addon/prod/vpc-cni/1234abcd-12ab-34cd-56ef-1234567890ab
  tags:
    crossplane-kind: addon.eks.aws.upbound.io
    crossplane-name: cni
    crossplane-external-name: prod:vpc-cni
    crossplane-scope: staging
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: addon.eks/a
