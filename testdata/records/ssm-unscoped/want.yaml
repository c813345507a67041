refused: [onUnscoped]
