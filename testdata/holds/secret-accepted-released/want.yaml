lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- 'autoGeneratePassword: true'
