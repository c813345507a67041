resources:
- arn: arn:aws:eks:eu-west-1:111122223333:nodegroup/b/workers/1234abcd-12ab-34cd-56ef-1234567890ab
  tags:
    crossplane-kind: nodegroup.eks.aws.m.upbound.io
    crossplane-name: workers
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-b/shop
    crossplane-resource: nodegroup.eks/ng
    crossplane-external-name: workers
    crossplane-namespace: team-b
- arn: arn:aws:eks:eu-west-1:111122223333:nodegroup/shared/workers/1234abcd-12ab-34cd-56ef-1234567890ab
  tags:
    crossplane-kind: nodegroup.eks.aws.m.upbound.io
    crossplane-name: workers
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: nodegroup.eks/ng
    crossplane-external-name: workers
    crossplane-namespace: team-a
