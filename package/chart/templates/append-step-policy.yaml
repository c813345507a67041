{{- if .Values.policies.appendStep -}}
{{- $version := include "mutatingPolicyVersion" . -}}
{{- if not $version -}}
{{- fail "policies.appendStep needs an API server with MutatingAdmissionPolicies, which Kubernetes 1.36 has. Turn it off, and add the step to each Composition yourself." -}}
{{- end -}}
# This gives the step to every Composition that lacks it, at the Composition's next write, and keeps that step last.
# A step that a person wrote takes its place, since that one may have an Input.
apiVersion: {{ $version }}
kind: MutatingAdmissionPolicy
metadata:
  name: aws-importer-append-step
spec:
  failurePolicy: Fail
  reinvocationPolicy: IfNeeded
  matchConstraints:
    resourceRules:
    - apiGroups: [apiextensions.crossplane.io]
      apiVersions: ["*"]
      resources: [compositions]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: is-a-pipeline
    expression: size(object.spec.?pipeline.orValue([])) > 0
  variables:
  - name: position
    expression: object.spec.pipeline.map(s, string(s.step)).indexOf('appended-aws-importer')
  - name: isWrittenByHand
    expression: object.spec.pipeline.exists(s, s.step != 'appended-aws-importer' && s.functionRef.name.contains('aws-importer'))
  mutations:
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        (variables.position < 0 ? [] : [JSONPatch{op: 'remove', path: '/spec/pipeline/' + string(variables.position)}]) +
        (variables.isWrittenByHand ? [] : [JSONPatch{
          op: 'add',
          path: '/spec/pipeline/-',
          value: variables.position >= 0 ? dyn(object.spec.pipeline[variables.position]) :
            dyn({'step': dyn('appended-aws-importer'), 'functionRef': dyn({'name': 'function-aws-importer'})})
        }])
---
apiVersion: {{ $version }}
kind: MutatingAdmissionPolicyBinding
metadata:
  name: aws-importer-append-step
spec:
  policyName: aws-importer-append-step
{{- end }}
