lacks: [vpc-2]
reason: UnstableName
