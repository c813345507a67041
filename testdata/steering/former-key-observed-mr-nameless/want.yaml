refused: [onNotFound]
