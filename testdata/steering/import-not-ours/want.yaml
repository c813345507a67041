refused: [its own tags find, vpc-2]
