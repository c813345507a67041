{{- if .Values.audit.enabled -}}
# Each Job prints the audit's report to its log, and fails if something is at risk or the audit can't run.
# Keep the reports outside the cluster, for 'audit --against' after a loss. The audit takes its settings from the installed function.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: aws-importer-audit
  namespace: {{ include "crossplaneNamespace" . | quote }}
  {{- with .Values.roleARN }}
  {{- include "roleAnnotation" . | nindent 2 }}
  {{- end }}
---
# Crossplane keeps this read-only role up to date with every XRD and provider. It has no access to Secrets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: aws-importer-audit-view
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: crossplane-view}
subjects:
- {kind: ServiceAccount, name: aws-importer-audit, namespace: {{ include "crossplaneNamespace" . | quote }}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: aws-importer-audit
  namespace: {{ include "crossplaneNamespace" . | quote }}
spec:
  schedule: {{ quote .Values.audit.schedule }}
  # During a restore, a report of half a cluster must not become the newest one.
  suspend: {{ .Values.restore }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 3600
      template:
        spec:
          serviceAccountName: aws-importer-audit
          restartPolicy: Never
          {{- with .Values.packagePullSecrets }}
          imagePullSecrets:
          {{- range . }}
          - name: {{ quote . }}
          {{- end }}
          {{- end }}
          {{- include "podSecurity" . | nindent 10 }}
          {{- with include "scheduling" . | trim }}{{ nindent 10 . }}{{ end }}
          containers:
          - name: audit
            image: {{ quote .Values.package }}
            imagePullPolicy: {{ include "packagePullPolicy" . }}
            args: [audit, --output=json]
            {{- include "awsEnv" . | nindent 12 }}
            {{- with include "furtherEnv" . | trim }}
            {{- nindent 12 . }}
            {{- end }}
            resources: {{- toYaml .Values.resources | nindent 14 }}
            {{- include "containerSecurity" . | nindent 12 }}
{{- end }}
