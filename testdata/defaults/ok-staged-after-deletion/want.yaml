imports:
  a: ''
