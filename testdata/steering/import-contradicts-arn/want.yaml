refused: [its own tags find]
