imports: {key: key-1}
lacks: [aws-importer.fn.wellhub.cloud/held]
