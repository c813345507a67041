lacks:
- crossplane.io/external-name
