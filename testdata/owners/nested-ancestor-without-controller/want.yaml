refused: [parent]
