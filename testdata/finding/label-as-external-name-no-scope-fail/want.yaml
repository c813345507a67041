refused: ['"label"', '"vpc-1"']
