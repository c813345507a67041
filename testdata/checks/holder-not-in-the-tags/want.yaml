refused: [vpc-1, shop-b2c4d-f5g6h]
