recoverable: true
has:
- aws-importer.fn.wellhub.cloud/named
