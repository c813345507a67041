# Generated from package/chart by 'make generate'.
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-aws-importer
spec:
  package: "registry.example.org/function-aws-importer:dev"
  # A tag that is pushed again, such as dev, is fetched only with Always.
  packagePullPolicy: Always
  runtimeConfigRef:
    name: function-aws-importer
