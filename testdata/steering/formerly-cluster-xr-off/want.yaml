refused: [aws-importer.fn.wellhub.cloud/formerly, allowOverrides]
