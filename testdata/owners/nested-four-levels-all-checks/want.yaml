refused: ['"shop-old"']
