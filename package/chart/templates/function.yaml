apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-aws-importer
spec:
  package: {{ quote .Values.package }}
  # A tag that is pushed again, such as dev, is fetched only with Always.
  packagePullPolicy: {{ include "packagePullPolicy" . }}
  {{- with .Values.packagePullSecrets }}
  packagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
  {{- end }}
  runtimeConfigRef:
    name: function-aws-importer
