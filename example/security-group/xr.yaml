apiVersion: example.org/v1
kind: XFirewall
metadata:
  name: web
