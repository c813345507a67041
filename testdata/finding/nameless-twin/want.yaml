refused: [i-1, i-2]
