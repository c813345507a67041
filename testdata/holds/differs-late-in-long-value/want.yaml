reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
warns:
- serviceaccount:b:y
- serviceaccount:a:x
