conditions:
- message: '1 resource may not come back after a rebuild. "rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e":
    the provider once created it, but its external name was not saved, and creating
    it again has failed. Find its id on AWS, and annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides).'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    acl:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACL
        metadata:
          annotations:
            crossplane.io/external-name: acl-0a1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: acl-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: networkacl.ec2/acl
              crossplane-scope: prod
    rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACLRule
        spec:
          forProvider:
            egress: false
            networkAclId: acl-0a1
            protocol: "-1"
            region: eu-west-1
            ruleNumber: 100
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e":
    the provider once created it, but its external name was not saved, and creating
    it again has failed. Find its id on AWS, and annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides).'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
