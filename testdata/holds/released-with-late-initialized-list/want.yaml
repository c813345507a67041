lacks:
- aws-importer.fn.wellhub.cloud/held
- aws-importer.fn.wellhub.cloud/kept
- sg-3
