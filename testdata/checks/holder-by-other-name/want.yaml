refused: [legacy-orders]
