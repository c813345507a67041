refused: [ap-south-1]
