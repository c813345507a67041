# Generated from package/chart by 'make generate'.
# If an MR is deleted while its XR is being reconciled, Crossplane's apply makes it anew from what it observed before: with
# its external name, but with no hold, so a selector may resolve to something else and reach AWS. Only such an apply has a
# resourceVersion and creates. This refuses it, and the XR's next reconcile imports the MR. Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: aws-importer-stale-apply
spec:
  failurePolicy: Fail
  matchConstraints:
    objectSelector:
      matchExpressions:
      - {key: crossplane.io/composite, operator: Exists}
    # A rule can't name part of a group, so the first condition does.
    resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*"]
      operations: [CREATE]
  matchConditions:
  - name: is-an-aws-mr
    expression: request.resource.group.endsWith('.aws.upbound.io') || request.resource.group.endsWith('.aws.m.upbound.io')
  - name: is-applied-by-a-composition
    expression: request.?options.?fieldManager.orValue('').startsWith('apiextensions.crossplane.io/composed')
  validations:
  - expression: object.metadata.?resourceVersion.orValue('') == ''
    message: The MR was deleted after Crossplane observed it. The XR's next reconcile imports it again.
    # With any other reason, Crossplane would give up on the XR's other resources too.
    reason: Invalid
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: aws-importer-stale-apply
spec:
  policyName: aws-importer-stale-apply
  validationActions: [Deny]
