lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- sg-3
