conditions:
- message: '1 resource may not come back after a rebuild. "nat": the Composition sets
    another external name than the id that AWS assigned. Remove that annotation from
    the Composition.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    nat: egress
desired:
  resources:
    nat:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NATGateway
        metadata:
          annotations:
            crossplane.io/external-name: egress
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: egress
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: natgateway.ec2/nat
              crossplane-scope: prod
meta:
  ttl: 60s
