refused: [Refused 2 resources]
