conditions:
- message: '4 resources may not come back after a rebuild. "broken", "denied", "missing",
    "unlisted": the function has refused to go on. The XR''s Synced condition says
    why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    broken:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: broken
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/broken
          managementPolicies:
          - Observe
          providerConfigRef:
            name: broken
    denied:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: denied
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/denied
          managementPolicies:
          - Observe
          providerConfigRef:
            name: denied
    missing:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: missing
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/missing
          managementPolicies:
          - Observe
          providerConfigRef:
            name: missing
    unlisted:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: unlisted
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/unlisted
          managementPolicies:
          - Observe
          providerConfigRef:
            name: unlisted
meta:
  ttl: 0s
results:
- message: 'Refused 4 resources, so nothing was applied. "broken": the step credential
    "pasted" is not an INI file. Write [default], then aws_access_key_id = ... and
    aws_secret_access_key = ..., each on its own line. "denied": the lookup failed:
    cannot assume arn:aws:iam::444455556666:role/importer (AccessDenied). Check that
    it exists, trusts the function for sts:AssumeRole, and that the external id is
    right. "missing": the step credential "absent" is not given. Add it under the
    pipeline step''s credentials. "unlisted": the Input''s accounts have no entry
    for the ProviderConfig "unlisted". Add one, with only providerConfig for the function''s
    own account, or set lookupRole.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
