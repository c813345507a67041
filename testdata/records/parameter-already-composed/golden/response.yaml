conditions:
- message: '1 resource may not come back after a rebuild. "role": its record is not
    in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-4631aec8-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          annotations:
            crossplane.io/external-name: crossplane-records-e93a909600eb32f8a231
          name: crossplane-records-e93a909600eb32f8a231
          resourceVersion: "8"
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: eu-central-1
            tags:
              crossplane-child:role.iam/role: shop-r4n7k
              crossplane-external-name: crossplane-records-e93a909600eb32f8a231
              crossplane-owner: xidentity.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-4631aec8-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-r4n7k
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xidentity.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
