refused: [vpc-1, Orphan]
