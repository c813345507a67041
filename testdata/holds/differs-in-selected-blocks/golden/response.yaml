conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "l": the import would change "defaultAction.forward.targetGroup". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=l
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    l: '{"by":"owner","synced":true,"awaits":"differs"}'
desired:
  resources:
    l:
      ready: READY_FALSE
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LBListener
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
        spec:
          forProvider:
            defaultAction:
            - forward:
              - targetGroup:
                - arnSelector:
                    matchLabels:
                      color: blue
                  weight: 100
                - arnSelector:
                    matchLabels:
                      color: green
                  weight: 0
              type: forward
            port: 443
            region: eu-west-1
            tags:
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lblistener.elbv2/l
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "l": the import would change "defaultAction.forward.targetGroup" (AWS has [{"arn":"tg-blue","weight":0},{"arn":"tg-green","weight":100}], and the Composition wants [{"arn":"tg-blue","arnSelector":{"matchLabels":{"color":"blue"}},"weight":100},{"arn":"tg-green","arnSelector":{"matchLabels":{"color":"green"}},"weight":0}]). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=l
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
