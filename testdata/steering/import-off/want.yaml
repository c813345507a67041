refused: [allowOverrides is not set, aws-importer.fn.wellhub.cloud/import]
