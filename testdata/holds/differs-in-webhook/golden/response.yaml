conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "s": the import would change "endpoint". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=s
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    s: '{"by":"record","synced":true,"awaits":"differs"}'
desired:
  resources:
    s:
      ready: READY_FALSE
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: TopicSubscription
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: arn:aws:sns:eu-west-1:111122223333:t:1
        spec:
          forProvider:
            endpoint: https://events.pagerduty.com/integration/NEWKEY0123/enqueue
            region: eu-west-1
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "s": the import would change "endpoint" (its values may be secret). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=s
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
