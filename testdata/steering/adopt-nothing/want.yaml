refused: [nothing of its kind in eu-west-1, aws-importer.fn.wellhub.cloud/create]
