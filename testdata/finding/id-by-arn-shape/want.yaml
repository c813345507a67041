imports: {table: orders}
