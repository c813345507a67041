refused: [ignore list]
