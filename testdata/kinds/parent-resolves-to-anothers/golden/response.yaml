conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "ng": the provider has found it, but its tags give it to another scope or namespace.
    If this control plane takes over from that scope, set formerScope. If it is another''s,
    let this one only observe, or give it another name and delete the held MR, which
    leaves AWS as it is.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    ng: '{"by":"name","synced":true,"awaits":"anothers"}'
desired:
  resources:
    ng:
      ready: READY_FALSE
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name","synced":true,"awaits":"anothers"}'
            crossplane.io/external-name: workers
          name: workers
        spec:
          forProvider:
            clusterNameRef:
              name: shared
            region: eu-west-1
            tags:
              crossplane-external-name: workers
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: nodegroup.eks/ng
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "ng": the provider has found it, but its tags give it to another scope or namespace:
    it has the scope "prod" and the owner "xshop.example.org:team-a/shop". If this
    control plane takes over from that scope, set formerScope. If it is another''s,
    let this one only observe, or give it another name and delete the held MR, which
    leaves AWS as it is.'
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
