imports: {db: db-ABC}
