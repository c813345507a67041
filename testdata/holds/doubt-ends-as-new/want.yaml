lacks:
- aws-importer.fn.wellhub.cloud/held
imports:
  vpc: ''
