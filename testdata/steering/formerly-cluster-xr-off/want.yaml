refused: [aws-importer.fn.wellhub.cloud/formerly, aws-importer.fn.wellhub.cloud/ignore]
