resources:
- arn: arn:aws:events:eu-west-1:111122223333:rule/nightly
  tags:
    crossplane-kind: rule.cloudwatchevents.aws.upbound.io
    crossplane-name: nightly
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: rule.cloudwatchevents/rule
    crossplane-external-name: nightly
- arn: arn:aws:events:eu-west-1:111122223333:rule/shop/nightly
  tags:
    crossplane-kind: rule.cloudwatchevents.aws.upbound.io
    crossplane-name: nightly
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: rule.cloudwatchevents/rule
    crossplane-external-name: nightly
