conditions:
- message: '2 resources may not come back after a rebuild. "db", "key": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Proxy
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: proxy.rds/db
          managementPolicies:
          - Observe
    key:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: jobs
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: keypair.ec2/key
          managementPolicies:
          - Observe
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "db": arn:aws:rds:eu-west-1:111122223333:db-proxy:prx-0a1
    matches but has no usable tag crossplane-external-name. "key": arn:aws:ec2:eu-west-1:111122223333:key-pair/key-0a1
    matches but has no usable tag crossplane-external-name. If it is this resource,
    add that tag with its external name, or annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides). If not, give this one another
    metadata.name.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
