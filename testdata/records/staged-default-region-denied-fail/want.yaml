refused: [may have been missed, us-east-1]
