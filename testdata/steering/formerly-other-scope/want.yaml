refused: ['"test"']
