refused: [other end of "pcx-1"]
