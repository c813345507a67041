{{- /* A restore turns overrides on. Unless the user has chosen to trust all who write XRs, this policy comes with them. */ -}}
{{- if or .Values.policies.overrides (and .Values.restore (not .Values.allowOverrides)) -}}
# With allowOverrides, whoever can write an XR's import, create or formerly annotation can take over any resource of its
# kinds. This keeps the three to operators, who are named under "variables". Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: aws-importer-overrides
spec:
  failurePolicy: Fail
  matchConstraints:
    # Every kind, so that a new XRD is covered from its first minute.
    resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*"]
      operations: [CREATE, UPDATE]
  variables:
  # Leave out any account that applies what tenants write, such as a shared Argo CD or Flux.
  - name: operators
    expression: {{ toJson .Values.policies.operatorGroups | quote }}
  # Crossplane copies a claim's annotations to its XR.
  - name: crossplane
    expression: "'system:serviceaccount:{{ .Values.crossplaneNamespace }}:crossplane'"
  # Removing one counts too: that could turn an import into a duplicate.
  - name: changed
    expression: >-
      ['import', 'create', 'formerly'].map(name, 'aws-importer.fn.wellhub.cloud/' + name).filter(key,
        object.?metadata.?annotations[?key].orValue('') !=
        (oldObject == null ? '' : oldObject.?metadata.?annotations[?key].orValue('')))
  validations:
  {{- if not .Values.policies.overrides }}
  # A person who may change the function's settings can steer every XR anyway, and is the one who restores.
  {{- end }}
  - expression: >-
      size(variables.changed) == 0 ||
      request.userInfo.?groups.orValue([]).exists(group, group in variables.operators) ||
      request.userInfo.username == variables.crossplane
      {{- if not .Values.policies.overrides }} ||
      !request.userInfo.username.startsWith('system:serviceaccount:') &&
      authorizer.group('pkg.crossplane.io').resource('deploymentruntimeconfigs').check('update').allowed()
      {{- end }}
    messageExpression: >-
      {{- if .Values.policies.overrides }}
      'only the groups [' + variables.operators.join(', ') +
      {{- else }}
      'during a restore, only people who may update DeploymentRuntimeConfigs and the groups [' + variables.operators.join(', ') +
      {{- end }}
      '] may set, change or remove the annotation ' + variables.changed[0]
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: aws-importer-overrides
spec:
  policyName: aws-importer-overrides
  validationActions: [Deny]
{{- end }}
