lacks:
- aws-importer.fn.wellhub.cloud/held
has:
- 'aws-importer.fn.wellhub.cloud/kept: subnetMapping.subnetId'
