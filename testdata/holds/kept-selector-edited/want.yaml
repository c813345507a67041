lacks:
- tg-blue
- aws-importer.fn.wellhub.cloud/kept
