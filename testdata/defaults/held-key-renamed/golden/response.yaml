conditions:
- message: '1 resource may not come back after a rebuild. "front": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    front:
      ready: READY_FALSE
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            internal: true
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lb.elbv2/front
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "front": it would be new, but this XR owns arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1 under the key "old", which nothing desires. If the key was renamed, annotate the resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "old".
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=front
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
