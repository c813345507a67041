refused: [former key "old", take Delete out]
