reason: UnstableName
