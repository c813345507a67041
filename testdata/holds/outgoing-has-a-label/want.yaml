lacks: [aws-importer.fn.wellhub.cloud/held, managementPolicies]
