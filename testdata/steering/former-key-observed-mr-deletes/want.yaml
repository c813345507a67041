refused: [vpc-1, kubectl patch]
