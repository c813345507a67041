conditions:
- message: '1 resource may not come back after a rebuild. "signing": tags can''t find
    it, and no sibling can carry its name. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set carrier: SSMParameter (needs provider-aws-ssm), or compose it beside a taggable
    resource that may be updated.'
  reason: NoCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
          resourceVersion: "1"
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
