imports:
  port-8443: ''
