refused: [allowOverrides is not set]
