refused: ['"key": no']
