reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
lacks:
- '- LateInitialize'
warns: []
