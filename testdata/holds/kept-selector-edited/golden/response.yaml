conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    l:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LBListener
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
          resourceVersion: "7"
        spec:
          forProvider:
            defaultAction:
            - forward:
              - targetGroup:
                - arnSelector:
                    matchLabels:
                      color: green
                  weight: 100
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
