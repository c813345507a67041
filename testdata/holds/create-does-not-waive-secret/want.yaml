reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- the Secret "a/db" is missing
