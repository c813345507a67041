reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- '- LateInitialize'
lacks:
- resourceVersion
warns: []
