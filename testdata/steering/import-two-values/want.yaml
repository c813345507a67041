refused: [two values]
