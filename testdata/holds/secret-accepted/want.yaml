reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- '- LateInitialize'
- 'autoGeneratePassword: false'
