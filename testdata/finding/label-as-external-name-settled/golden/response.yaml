conditions:
- message: '1 resource may not come back after a rebuild. "subnet": the Composition
    sets another external name than the id that AWS assigned. Remove that annotation
    from the Composition.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    subnet:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          annotations:
            crossplane.io/external-name: private-a
          name: private-a
          resourceVersion: "7"
        spec:
          forProvider:
            cidrBlock: 10.0.1.0/24
            region: eu-west-1
            tags:
              crossplane-external-name: subnet-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: subnet.ec2/subnet
              crossplane-scope: prod
meta:
  ttl: 60s
