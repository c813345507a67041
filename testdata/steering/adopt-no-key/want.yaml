refused: [malformed]
