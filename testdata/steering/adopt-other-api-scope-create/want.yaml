refused: [migrateFrom]
