conditions:
- message: '1 resource may not come back after a rebuild. "zone": it has the skip
    annotation. Remove that annotation, or have the Composition set its external name.'
  reason: Excluded
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/skip: "true"
            crossplane.io/external-name: Z1
          resourceVersion: "1"
        spec:
          forProvider:
            tags:
              crossplane-child:routetableassociation.ec2/a06: rtbassoc-6
              crossplane-child:routetableassociation.ec2/a07: rtbassoc-7
              crossplane-child:routetableassociation.ec2/a08: rtbassoc-8
              crossplane-child:routetableassociation.ec2/a09: rtbassoc-9
              crossplane-child:routetableassociation.ec2/a10: rtbassoc-10
              crossplane-child:routetableassociation.ec2/a11: rtbassoc-11
meta:
  ttl: 60s
