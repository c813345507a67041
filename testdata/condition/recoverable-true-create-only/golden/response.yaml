conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    template:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          annotations:
            crossplane.io/external-name: EXT1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/template
              crossplane-scope: prod
meta:
  ttl: 60s
