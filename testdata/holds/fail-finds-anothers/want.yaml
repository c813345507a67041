reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- another scope or namespace
