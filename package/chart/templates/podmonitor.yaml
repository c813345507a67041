{{- if .Values.monitoring.podMonitor -}}
# For the Prometheus Operator. It needs the labels by which your Prometheus selects PodMonitors.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: function-aws-importer
  namespace: {{ include "crossplaneNamespace" . | quote }}
  labels: {{ toJson .Values.monitoring.labels }}
spec:
  selector:
    matchLabels:
      pkg.crossplane.io/function: function-aws-importer
  podMetricsEndpoints:
  - port: metrics
{{- end }}
