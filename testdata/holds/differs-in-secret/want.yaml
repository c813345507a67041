reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- '"environment.variables" (its values may be secret)'
