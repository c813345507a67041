{{- if .Values.monitoring.alerts -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: function-aws-importer
  namespace: {{ include "crossplaneNamespace" . | quote }}
  labels: {{ toJson .Values.monitoring.labels }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
