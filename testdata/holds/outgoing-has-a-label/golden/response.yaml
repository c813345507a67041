conditions:
- message: '1 resource may not come back after a rebuild. "web": the Composition sets
    another external name than the id that AWS assigned. Remove that annotation from
    the Composition.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    web:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: frontend
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-0000000a
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/web
              crossplane-scope: prod
meta:
  ttl: 60s
