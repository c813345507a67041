refused: [can't be adopted, aws-importer.fn.wellhub.cloud/import]
