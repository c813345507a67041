refused: [sg-1, deleted]
