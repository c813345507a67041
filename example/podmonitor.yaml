# For the Prometheus Operator. Add the labels that your Prometheus selects PodMonitors by.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: function-aws-importer
  namespace: crossplane-system
spec:
  selector:
    matchLabels:
      pkg.crossplane.io/function: function-aws-importer
  podMetricsEndpoints:
  - port: metrics
