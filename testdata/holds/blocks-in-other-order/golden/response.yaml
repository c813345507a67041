conditions:
- message: '1 resource may not come back after a rebuild. "l": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    l: defaultAction.forward.targetGroup.arn
desired:
  resources:
    l:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LBListener
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/kept: defaultAction.forward.targetGroup.arn
            crossplane.io/external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
          resourceVersion: "7"
        spec:
          forProvider:
            defaultAction:
            - forward:
              - targetGroup:
                - arn: tg-blue
                  arnSelector:
                    matchLabels:
                      color: blue
                  weight: 50
                - arn: tg-green
                  arnSelector:
                    matchLabels:
                      color: green
                  weight: 50
              type: forward
            port: 443
            region: eu-west-1
            tags:
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lblistener.elbv2/l
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "l".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
