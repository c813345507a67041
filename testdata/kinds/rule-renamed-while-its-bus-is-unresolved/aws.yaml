resources:
- arn: arn:aws:events:eu-west-1:111122223333:rule/orders/web
  tags: {crossplane-kind: rule.cloudwatchevents.aws.upbound.io, crossplane-name: web}
