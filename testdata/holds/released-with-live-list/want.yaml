lacks:
- aws-importer.fn.wellhub.cloud/held
- managementPolicies
- READY_FALSE
has:
- vpcSecurityGroupIdSelector
- sg-3
- 'aws-importer.fn.wellhub.cloud/kept: vpcSecurityGroupIds'
- resourceVersion
