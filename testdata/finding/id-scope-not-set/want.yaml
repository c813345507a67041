refused: ['"prod"']
