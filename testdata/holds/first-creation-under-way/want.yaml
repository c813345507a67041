reason: Creating
lacks:
- aws-importer.fn.wellhub.cloud/held
