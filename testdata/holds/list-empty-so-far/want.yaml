reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
lacks:
- aws-importer.fn.wellhub.cloud/kept
warns: []
