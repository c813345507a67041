recoverable: false
warns:
- '"link"'
- its external name was not saved
- aws-importer.fn.wellhub.cloud/import
