{{- if .Values.policies.guards -}}
# Crossplane alone owns an external name that the function imported. If the step is removed, or an XR goes back to a
# revision without it, the name is dropped and the provider may create a duplicate. This refuses that one change: the MR
# stays as it is, and its XR is unsynced until the step is back or keep-external-names.sh has run.
# A person can still remove a name. Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: aws-importer-keep-names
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
      operations: [UPDATE]
  matchConditions:
  - name: is-an-aws-mr
    expression: {{ include "isAnAWSMR" . }}
  - name: is-applied-by-a-composition
    expression: request.?options.?fieldManager.orValue('').startsWith('apiextensions.crossplane.io/composed')
  - name: has-a-name
    expression: oldObject.metadata.?annotations[?'crossplane.io/external-name'].orValue('') != ''
  validations:
  - expression: object.metadata.?annotations[?'crossplane.io/external-name'].orValue('') != ''
    message: >-
      This change would drop the MR's external name, and the provider could then create a duplicate.
      Put the function-aws-importer step back, or run keep-external-names.sh to do without it.
    # With any other reason, Crossplane would give up on the XR's other resources too.
    reason: Invalid
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: aws-importer-keep-names
spec:
  policyName: aws-importer-keep-names
  validationActions: [Deny]
{{- end }}
