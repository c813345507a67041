imports:
  db: orders
