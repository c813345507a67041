refused: [was deleted or is not in this account]
