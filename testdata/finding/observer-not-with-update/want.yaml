refused: ['"vpc"']
