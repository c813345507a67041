refused: [aws-importer.fn.wellhub.cloud/create is malformed, 'sg, rule']
