lacks:
- sg-3
- aws-importer.fn.wellhub.cloud/kept
