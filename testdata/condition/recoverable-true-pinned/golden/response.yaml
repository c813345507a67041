conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    vpc: vpc-1
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 60s
