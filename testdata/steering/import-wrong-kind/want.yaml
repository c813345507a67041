refused: [subnet-1]
