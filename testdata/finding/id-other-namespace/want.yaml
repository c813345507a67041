refused: [table/orders]
