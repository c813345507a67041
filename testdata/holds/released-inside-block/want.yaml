lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- subnet-2
- 'aws-importer.fn.wellhub.cloud/kept: vpcConfig.subnetIds'
