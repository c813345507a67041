imports:
  data: fs-0a1b2c3d
has:
- aws-importer.fn.wellhub.cloud/held
