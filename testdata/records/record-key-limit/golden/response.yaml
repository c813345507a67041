conditions:
- message: '2 resources may not come back after a rebuild. "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa":
    its record is not in the status.atProvider of the sibling that carries it yet.
    Wait; if it lasts, the provider''s updates are failing or not allowed: see the
    Synced condition and managementPolicies. "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb":
    its siblings have no room for its record. Remove some of their tags, shorten a
    very long key, set carrier: SSMParameter (needs provider-aws-ssm), or split the
    XR.'
  reason: NoRoom
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-1
        spec:
          forProvider:
            region: eu-west-1
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-2
        spec:
          forProvider:
            region: eu-west-1
    build:
      resource:
        apiVersion: codebuild.aws.upbound.io/v1beta1
        kind: Project
        metadata:
          annotations:
            crossplane.io/external-name: build
          name: build
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:routetableassociation.ec2/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa: rtbassoc-1
              crossplane-external-name: build
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: project.codebuild/build
              crossplane-scope: prod
meta:
  ttl: 60s
