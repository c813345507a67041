apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-aws-importer
spec:
  # Where 'make build-and-push-dev' put it.
  package: registry.example.org/function-aws-importer:dev
  runtimeConfigRef:
    name: function-aws-importer
