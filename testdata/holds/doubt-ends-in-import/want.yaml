reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- '- LateInitialize'
imports:
  vpc: vpc-0a1
