conditions:
- message: '2 resources may not come back after a rebuild. "by-arn", "by-name": it
    is listed in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore. Take it
    off the list.'
  reason: Excluded
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    by-arn:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-2
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/by-arn
              crossplane-scope: prod
    by-name:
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
              crossplane-resource: vpc.ec2/by-name
              crossplane-scope: prod
meta:
  ttl: 60s
