conditions:
- message: '1 resource may not come back after a rebuild. "ng": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    ng:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          name: workers
        spec:
          forProvider:
            clusterNameSelector:
              matchControllerRef: true
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: nodegroup.eks/ng
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "ng": its name is its id,
    so the provider would take over arn:aws:eks:eu-west-1:111122223333:nodegroup/a/workers/1234abcd-12ab-34cd-56ef-1234567890ab,
    which belongs to another namespace or scope. If it is in another parent, give
    clusterName a value in the Composition, or set onImport: Observe. If it has moved
    here from another namespace, annotate the XR with aws-importer.fn.wellhub.cloud/formerly:
    <its crossplane-owner> (needs allowOverrides). If it is a former scope''s, set
    formerScope. If it is another''s, give this one another metadata.name.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
