refused: [formerly is malformed]
