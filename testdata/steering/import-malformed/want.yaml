refused: [aws-importer.fn.wellhub.cloud/import is malformed, 'vpc=vpc-0a1, role=app']
