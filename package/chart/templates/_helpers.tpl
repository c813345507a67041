{{/* The newest version in which the API server has MutatingAdmissionPolicies, or nothing. */}}
{{- define "mutatingPolicyVersion" -}}
{{- if .Capabilities.APIVersions.Has "admissionregistration.k8s.io/v1/MutatingAdmissionPolicy" -}}
admissionregistration.k8s.io/v1
{{- else if .Capabilities.APIVersions.Has "admissionregistration.k8s.io/v1beta1/MutatingAdmissionPolicy" -}}
admissionregistration.k8s.io/v1beta1
{{- end -}}
{{- end -}}

{{/* A release in the namespace default comes of a forgotten --namespace. */}}
{{- define "crossplaneNamespace" -}}
{{ .Values.crossplaneNamespace | default (eq .Release.Namespace "default" | ternary "crossplane-system" .Release.Namespace) }}
{{- end -}}

{{- define "scheduling" -}}
{{- with pick .Values "nodeSelector" "tolerations" }}
{{- range $field, $value := . }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "packagePullPolicy" -}}
{{ .Values.packagePullPolicy | default (hasSuffix ":dev" .Values.package | ternary "Always" "IfNotPresent") }}
{{- end -}}

{{- define "isAnAWSMR" -}}
request.resource.group.endsWith('.aws.upbound.io') || request.resource.group.endsWith('.aws.m.upbound.io')
{{- end -}}

{{/* The next ones are shared by the function's pod and the audit's. */}}
{{- define "roleAnnotation" -}}
annotations:
  eks.amazonaws.com/role-arn: {{ quote . }}
{{- end -}}

{{- define "podSecurity" -}}
securityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
{{- end -}}

{{- define "containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  runAsNonRoot: true
  capabilities: {drop: [ALL]}
{{- end -}}

{{- define "awsEnv" -}}
{{- with .Values.credentialsSecret -}}
envFrom:
- secretRef: {name: {{ quote . }}}
{{ end -}}
env:
# The region picks the partition, and records are sought there too, so keep it when you rebuild.
- {name: AWS_REGION, value: {{ quote .Values.region }}}
# A broken setup must fail, not fall back on the node's role.
- {name: AWS_EC2_METADATA_DISABLED, value: "true"}
{{- end -}}

{{/* The variables of the value env. One that the chart sets too would silently undo a value such as restore. */}}
{{- define "furtherEnv" -}}
{{- $valueOf := dict "AWS_REGION" "region" "IMPORTER_SCOPE" "scope" "IMPORTER_ON_NOT_FOUND" "restore"
  "IMPORTER_OTHER_SCOPES" "otherScopes" "IMPORTER_FORMER_SCOPE" "formerScope" "IMPORTER_LOOKUP_ROLE" "lookupRole"
  "IMPORTER_ALLOW_OVERRIDES" "allowOverrides" "AWS_EC2_METADATA_DISABLED" "roleARN or credentialsSecret" -}}
{{- range $name, $value := .Values.env }}
{{- if hasKey $valueOf $name }}
{{- fail (printf "The chart sets %s itself. Remove it from env, and use the value %s." $name (get $valueOf $name)) }}
{{- end }}
- {name: {{ quote $name }}, value: {{ quote $value }}}
{{- end }}
{{- end -}}
