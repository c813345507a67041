refused: [vpc-1, vpc-2]
