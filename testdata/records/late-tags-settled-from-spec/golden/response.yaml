conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    global:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: GlobalCluster
        metadata:
          annotations:
            crossplane.io/external-name: orders
          name: orders
          resourceVersion: "1"
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
