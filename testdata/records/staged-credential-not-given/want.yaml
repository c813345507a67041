refused: [partner]
