# Generated from package/chart by 'make generate'.
# For the Prometheus Operator. It needs the labels by which your Prometheus selects PodMonitors.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: function-aws-importer
  namespace: "crossplane-system"
  labels: {}
spec:
  selector:
    matchLabels:
      pkg.crossplane.io/function: function-aws-importer
  podMetricsEndpoints:
  - port: metrics
