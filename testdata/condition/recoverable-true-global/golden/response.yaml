conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z1
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
meta:
  ttl: 60s
