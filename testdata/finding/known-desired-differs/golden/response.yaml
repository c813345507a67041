conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            crossplane.io/external-name: orders
          name: orders
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: instance.rds/db
meta:
  ttl: 60s
