conditions:
- message: '1 resource may not come back after a rebuild. "spot": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    spot: ""
desired:
  resources:
    spot:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SpotInstanceRequest
        metadata:
          annotations:
            crossplane.io/external-name: sir-0a1b2c3d
          resourceVersion: "7"
        spec:
          forProvider:
            instanceType: t3.micro
            region: eu-west-1
            tags:
              crossplane-external-name: sir-0a1b2c3d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: spotinstancerequest.ec2/spot
              crossplane-scope: prod
          initProvider:
            userDataReplaceOnChange: false
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "spot".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
