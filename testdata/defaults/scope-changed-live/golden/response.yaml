conditions:
- message: '1 resource may not come back after a rebuild. "shop": this XR''s MRs have
    the scope "right-one", which they keep, but the scope is now "typo". If that is
    a slip, set scope: "right-one". If the change is meant, set formerScope: "right-one".'
  reason: ScopeChanged
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
          resourceVersion: "7"
        spec:
          deletionPolicy: Orphan
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: right-one
meta:
  ttl: 60s
