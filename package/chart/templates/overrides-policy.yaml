{{- /*
There are two forms. The one that policies.overrides asks for admits only the operators' groups. The other is on unless
allowOverrides says that all who write XRs are trusted: a restore turns overrides on, so a tenant must not be able to
leave one lying ready. They have different names, so that a restore never meets a policy that was applied without Helm.
*/ -}}
{{- $isStrict := .Values.policies.overrides -}}
{{- $name := $isStrict | default false | ternary "aws-importer-overrides" "aws-importer-overrides-for-administrators" -}}
{{- if or $isStrict (not .Values.allowOverrides) -}}
# With allowOverrides, whoever can write an XR's import, create or formerly annotation can take over any resource of its
# kinds. This keeps them to operators, who are named under "variables". Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: {{ $name }}
spec:
  failurePolicy: Fail
  matchConstraints:
    # Every kind, so that a new XRD is covered from its first minute.
    resourceRules:
    - apiGroups: ["*"]
      apiVersions: ["*"]
      resources: ["*"]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: may-be-an-xr
    expression: request.resource.group.contains('.') && !request.resource.group.endsWith('.k8s.io')
  variables:
  # Leave out any account that applies what tenants write, such as a shared Argo CD or Flux.
  - name: operators
    expression: {{ .Values.policies.operatorGroups | default list | toJson | quote }}
  # Crossplane copies a claim's annotations to its XR.
  - name: crossplane
    expression: "'system:serviceaccount:{{ include "crossplaneNamespace" . }}:crossplane'"
  # Removing one counts too: that could turn an import into a duplicate.
  - name: changed
    expression: >-
      ['import', {{ if or $isStrict .Values.restore }}'create', {{ end }}'formerly'].map(name, 'aws-importer.fn.wellhub.cloud/' + name).filter(key,
        object.?metadata.?annotations[?key].orValue('') !=
        (oldObject == null ? '' : oldObject.?metadata.?annotations[?key].orValue('')))
  validations:
  {{- if not $isStrict }}
  # A person who may change the function's settings can steer every XR anyway, and is the one who restores.
  {{- end }}
  - expression: >-
      size(variables.changed) == 0 ||
      request.userInfo.?groups.orValue([]).exists(group, group in variables.operators) ||
      request.userInfo.username == variables.crossplane
      {{- if not $isStrict }} ||
      !request.userInfo.username.startsWith('system:serviceaccount:') &&
      authorizer.group('pkg.crossplane.io').resource('deploymentruntimeconfigs').check('update').allowed()
      {{- end }}
    messageExpression: >-
      'only {{ if not $isStrict }}people who may update DeploymentRuntimeConfigs, and {{ end }}the operators (' +
      {{ if .Values.policies.operatorGroups }}variables.operators.join(', ') + {{ end }}') may set, change or remove the annotation ' + variables.changed[0]
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: {{ $name }}
spec:
  policyName: {{ $name }}
  validationActions: [Deny]
{{- end }}
