refused: [several, vpc-1, vpc-2]
