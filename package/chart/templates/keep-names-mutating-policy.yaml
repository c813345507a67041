{{- if and .Values.policies.guards (include "mutatingPolicyVersion" .) -}}
# Where keep-names-policy.yaml refuses a change that drops an AWS MR's external name, this puts the name back and lets the
# rest through. So the step can be removed with no preparation, and the XR stays synced. The two can be installed together.
#
# Kubernetes 1.36 has this kind as v1. On 1.34 and 1.35 both apiVersions must be admissionregistration.k8s.io/v1beta1,
# and the API server needs --feature-gates=MutatingAdmissionPolicy=true and
# --runtime-config=admissionregistration.k8s.io/v1beta1=true. Without the kind, leave this policy out, as the chart does.
apiVersion: {{ include "mutatingPolicyVersion" . }}
kind: MutatingAdmissionPolicy
metadata:
  name: aws-importer-keep-names
spec:
  failurePolicy: Fail
  reinvocationPolicy: Never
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
  - name: drops-its-name
    expression: >-
      oldObject.metadata.?annotations[?'crossplane.io/external-name'].orValue('') != '' &&
      object.metadata.?annotations[?'crossplane.io/external-name'].orValue('') == ''
  mutations:
  # A composed resource always has annotations, since Crossplane keeps its key in one.
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        [JSONPatch{
          op: 'add',
          path: '/metadata/annotations/crossplane.io~1external-name',
          value: oldObject.metadata.annotations['crossplane.io/external-name']
        }]
---
apiVersion: {{ include "mutatingPolicyVersion" . }}
kind: MutatingAdmissionPolicyBinding
metadata:
  name: aws-importer-keep-names
spec:
  policyName: aws-importer-keep-names
{{- end }}
