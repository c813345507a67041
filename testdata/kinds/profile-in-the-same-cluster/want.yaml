has:
- aws-importer.fn.wellhub.cloud/held
warns:
- would take over
