lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- 'kmsKeyId: key-live'
