apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-aws-importer
spec:
  # Where 'make build-and-push-dev' put it.
  package: registry.example.org/function-aws-importer:dev
  # Without this, pushing :dev again changes nothing. Remove it for a tag that never moves.
  packagePullPolicy: Always
  runtimeConfigRef:
    name: function-aws-importer
