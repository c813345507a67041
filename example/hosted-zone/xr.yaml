apiVersion: example.org/v1
kind: XZone
metadata:
  name: shop
