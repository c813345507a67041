conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the Composition sets
    another external name than the id that AWS assigned. Remove that annotation from
    the Composition.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    vpc: main
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: main
          resourceVersion: "1"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: main
              crossplane-owner: xshop.example.org:shop
              crossplane-replaces: vpc-1
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 60s
