refused: [accounts, create=role]
