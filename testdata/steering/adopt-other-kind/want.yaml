refused: [was managed as, vpc-2]
lacks: [vpc-1]
