{{- if .Values.monitoring.dashboard -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: function-aws-importer-dashboard
  namespace: {{ include "crossplaneNamespace" . | quote }}
  labels:
    grafana_dashboard: "1"
data:
  function-aws-importer.json: {{ .Files.Get "files/dashboard.yaml" | fromYaml | toJson | quote }}
{{- end }}
