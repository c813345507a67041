lacks:
- aws-importer.fn.wellhub.cloud/held
imports:
  db: db-ABC
