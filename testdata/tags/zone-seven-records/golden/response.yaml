conditions:
- message: '8 resources may not come back after a rebuild. "r0", "r1", "r2", "r3",
    "r4", "r5", "r6": its record is not in the status.atProvider of the sibling that
    carries it yet. "zone": the tags that would find it are not in status.atProvider
    yet. Wait; if it lasts, the provider''s updates are failing or not allowed: see
    the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    r0:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h0.shop.example.org_A
          name: shop-r0
          resourceVersion: "7"
        spec:
          forProvider: {}
    r1:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h1.shop.example.org_A
          name: shop-r1
          resourceVersion: "7"
        spec:
          forProvider: {}
    r2:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h2.shop.example.org_A
          name: shop-r2
          resourceVersion: "7"
        spec:
          forProvider: {}
    r3:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h3.shop.example.org_A
          name: shop-r3
          resourceVersion: "7"
        spec:
          forProvider: {}
    r4:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h4.shop.example.org_A
          name: shop-r4
          resourceVersion: "7"
        spec:
          forProvider: {}
    r5:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h5.shop.example.org_A
          name: shop-r5
          resourceVersion: "7"
        spec:
          forProvider: {}
    r6:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_h6.shop.example.org_A
          name: shop-r6
          resourceVersion: "7"
        spec:
          forProvider: {}
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z1
          name: shop
          resourceVersion: "7"
        spec:
          forProvider:
            name: shop.example.org
            tags:
              crossplane-child:record.route53/r0: Z1_h0.shop.example.org_A
              crossplane-child:record.route53/r1: Z1_h1.shop.example.org_A
              crossplane-child:record.route53/r2: Z1_h2.shop.example.org_A
              crossplane-child:record.route53/r3: Z1_h3.shop.example.org_A
              crossplane-child:record.route53/r4: Z1_h4.shop.example.org_A
              crossplane-child:record.route53/r5: Z1_h5.shop.example.org_A
              crossplane-external-name: Z1
              crossplane-owner: xapp.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
meta:
  ttl: 60s
