reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- ends in a newline
- accept=key
