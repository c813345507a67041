refused: [terminating]
