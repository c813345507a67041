apiVersion: example.org/v1
kind: XPeering
metadata:
  name: shop
