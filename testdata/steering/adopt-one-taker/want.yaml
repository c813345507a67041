refused: [vpc-1, '"a"']
