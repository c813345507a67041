imports:
  key: ''
