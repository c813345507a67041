conditions:
- message: '1 resource may not come back after a rebuild. "pay2": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    cart2:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: cart
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: allow
        spec:
          forProvider:
            functionName: cart
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
    pay2:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            functionName: pay
            region: eu-west-1
          managementPolicies:
          - Observe
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:permission.lambda/cart2: allow
              crossplane-child:permission.lambda/pay: allow
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "pay2": it would be new, but this XR owns allow under the key "pay", which nothing desires. If the key was renamed, annotate the resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "pay".
    If it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=pay2
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
