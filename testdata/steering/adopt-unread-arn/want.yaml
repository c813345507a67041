refused: [can't be adopted]
