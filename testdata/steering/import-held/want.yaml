refused: [other-1]
