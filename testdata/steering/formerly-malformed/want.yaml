refused: [aws-importer.fn.wellhub.cloud/formerly is malformed, 'xnetwork.example.org:team-a/shop']
