refused: [scope]
