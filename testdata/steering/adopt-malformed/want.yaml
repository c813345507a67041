refused: [aws-importer.fn.wellhub.cloud/adopt is malformed, 'Name=prod-vpc, Team=blue']
