refused: [vpc-3]
