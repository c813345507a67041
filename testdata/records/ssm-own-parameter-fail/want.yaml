refused: ['"param"']
