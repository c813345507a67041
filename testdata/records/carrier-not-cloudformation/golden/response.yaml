conditions:
- message: '2 resources may not come back after a rebuild. "first": after an import,
    its MR''s new name would change a tag, and so update the whole stack. Have the
    Composition set a fixed metadata.name, which is the one in the tag crossplane-name
    on AWS. "role": its record is not in the status.atProvider of the sibling that
    carries it yet. Wait; if it lasts, the provider''s updates are failing or not
    allowed: see the Synced condition and managementPolicies.'
  reason: ImportWouldHarm
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    first:
      resource:
        apiVersion: cloudformation.aws.upbound.io/v1beta1
        kind: Stack
        metadata:
          annotations:
            crossplane.io/external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
        spec:
          forProvider:
            region: eu-central-1
            tags:
              crossplane-external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: stack.cloudformation/first
              crossplane-scope: prod
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-r4n7k
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    second:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-central-1
            tags:
              crossplane-child:role.iam/role: shop-r4n7k
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/second
              crossplane-scope: prod
meta:
  ttl: 60s
