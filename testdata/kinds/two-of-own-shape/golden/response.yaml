conditions:
- message: '1 resource may not come back after a rebuild. "model": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    model:
      ready: READY_FALSE
      resource:
        apiVersion: sagemaker.aws.upbound.io/v1beta1
        kind: Endpoint
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: endpoint.sagemaker/model
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "model": several resources
    match, with the same tags, as after a blue/green switchover: arn:aws:sagemaker:eu-west-1:111122223333:endpoint/blue,
    arn:aws:sagemaker:eu-west-1:111122223333:endpoint/green. List the ARN of the retired
    one in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
