conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    sg: sg-1
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 60s
