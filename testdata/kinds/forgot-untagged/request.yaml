# A rule was created, but its external name was not saved, and every new attempt fails (provider-upjet-aws#1482).
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-new
  resources:
    acl:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACL
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: networkacl.ec2.aws.upbound.io
              crossplane-name: shop-2344f08e5102
              crossplane-providerconfig: default
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: networkacl.ec2/acl
              crossplane-external-name: acl-0a1
        metadata:
          name: shop-2344f08e5102
          generateName: shop-
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations:
            crossplane.io/composition-resource-name: acl
            crossplane.io/external-name: acl-0a1
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:network-acl/acl-0a1
            id: acl-0a1
            tags:
              crossplane-kind: networkacl.ec2.aws.upbound.io
              crossplane-name: shop-2344f08e5102
              crossplane-providerconfig: default
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: networkacl.ec2/acl
              crossplane-external-name: acl-0a1
    rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACLRule
        spec:
          forProvider:
            region: eu-west-1
            networkAclId: acl-0a1
            ruleNumber: 100
            egress: false
            protocol: '-1'
        metadata:
          name: shop-a83ff51c08f6
          generateName: shop-
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations:
            crossplane.io/composition-resource-name: rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e
            crossplane.io/external-create-pending: '2026-01-01T00:00:10Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:11Z'
            crossplane.io/external-create-failed: '2026-01-01T00:30:00Z'
desired:
  resources:
    acl:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACL
        spec:
          forProvider:
            region: eu-west-1
    rule-allow-all-in-10.9.1.0/24-all-0-65535-of-acl-0123456789abcdef0-in-the-external-routing-domain-of-main-shop-0a1b2c3d4e:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NetworkACLRule
        spec:
          forProvider:
            region: eu-west-1
            networkAclId: acl-0a1
            ruleNumber: 100
            egress: false
            protocol: '-1'
