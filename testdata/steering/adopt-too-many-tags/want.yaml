refused: [50 tags]
