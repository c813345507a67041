# Paused, so that Crossplane pulls nothing and leaves the endpoint alone.
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: $NAME
  annotations: {crossplane.io/paused: "true"}
spec:
  package: example.org/$NAME:v0
---
apiVersion: pkg.crossplane.io/v1
kind: FunctionRevision
metadata:
  name: $NAME-1
  annotations: {crossplane.io/paused: "true"}
  labels: {pkg.crossplane.io/package: $NAME}
spec: {image: "example.org/$NAME:v0", desiredState: Active, revision: 1}
status: $STATUS
