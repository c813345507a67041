refused: [shop-r4n7k, other]
