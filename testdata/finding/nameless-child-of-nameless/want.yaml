refused: [i-1, vol-1]
