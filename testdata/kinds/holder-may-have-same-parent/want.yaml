imports:
  a: ''
has:
- '"by":"doubt"'
