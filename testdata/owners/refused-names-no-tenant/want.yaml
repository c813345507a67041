refused: [rival]
reason: Refused
