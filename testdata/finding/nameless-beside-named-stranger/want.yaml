refused: [vol-1, eni-1]
