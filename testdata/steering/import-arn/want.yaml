refused: [vpc-1]
