has:
- '"by":"doubt"'
reason: Held
