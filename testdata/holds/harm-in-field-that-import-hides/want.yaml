reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- "Set forceDestroy: false"
- accept=spot
