conditions:
- message: 'Holding 3 resources, which the provider may neither create nor change.
    "db": the Composition leaves "vpcSecurityGroupIds" empty so far, and on AWS it
    has a sibling on which the provider has yet to report. It is released after that
    sibling. "sg1", "sg2": the provider has yet to report what AWS has. Wait; if it
    lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"owner","synced":true}'
    sg1: '{"by":"owner"}'
    sg2: '{"by":"owner"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true}'
            crossplane.io/external-name: db-B
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-B
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
            vpcSecurityGroupIds: []
          managementPolicies:
          - Observe
    sg1:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: sg-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg1
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    sg2:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: sg-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-2
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg2
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 5s
