reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
- LateInitialize
- kmsKeyIdSelector
- READY_FALSE
lacks:
- vpcSecurityGroupIdSelector
imports:
  db: db-ABC
warns: []
