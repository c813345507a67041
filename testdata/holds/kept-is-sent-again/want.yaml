has:
- sg-3
- aws-importer.fn.wellhub.cloud/kept
recoverable: true
