resources:
- arn: arn:aws:eks:eu-west-1:111122223333:fargateprofile/team-a/jobs/0cc1a2b3-1111-2222-3333-444455556666
  tags:
    crossplane-kind: fargateprofile.eks.aws.m.upbound.io
    crossplane-name: jobs
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: fargateprofile.eks/jobs
    crossplane-external-name: jobs
    crossplane-namespace: team-a
