has:
- '"by":"namesake"'
