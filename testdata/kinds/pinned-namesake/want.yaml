has:
- '"by":"pin"'
