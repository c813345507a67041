refused: ['"role": no']
