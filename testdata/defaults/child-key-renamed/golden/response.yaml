conditions:
- message: '1 resource may not come back after a rebuild. "db": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      resource:
        apiVersion: example.org/v1
        kind: XData
        spec:
          size: 1
meta:
  ttl: 60s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "db": it would be a new XR, while the XR under the key "data", which has the same spec, is deleted with its MRs. Keep the former key. Or first make that XR's MRs keep their resources, and annotate the new XR in the Composition with aws-importer.fn.wellhub.cloud/formerly: <the former XR's crossplane-owner tag> (needs allowOverrides).
    Once that is done, or if it is really new, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=db
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
