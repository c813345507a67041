refused: [longer than a tag]
