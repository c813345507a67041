conditions:
- message: '1 resource may not come back after a rebuild. "lb": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    lb: subnetMapping.subnetId
desired:
  resources:
    lb:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/kept: subnetMapping.subnetId
            crossplane.io/external-name: lb-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            subnetMapping:
            - privateIpv4Address: 10.0.1.5
              subnetId: subnet-a
              subnetIdSelector:
                matchLabels:
                  zone: a
            - privateIpv4Address: 10.0.2.5
              subnetId: subnet-b
              subnetIdSelector:
                matchLabels:
                  zone: b
            tags:
              crossplane-external-name: lb-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lb.elbv2/lb
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "lb".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
