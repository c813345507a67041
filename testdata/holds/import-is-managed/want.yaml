lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- vpcSecurityGroupIdSelector
imports:
  db: db-ABC
