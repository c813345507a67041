apiVersion: example.org/v1
kind: XTenant
metadata:
  name: blue
spec:
  tenantId: blue
