refused: [ownerPath]
