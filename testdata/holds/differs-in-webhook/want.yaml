reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- its values may be secret
