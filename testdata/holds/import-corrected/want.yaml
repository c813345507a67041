reason: Held
has:
- '"staleID":"db-WRONG"'
imports:
  db: db-RIGHT
