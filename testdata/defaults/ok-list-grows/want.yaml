imports:
  b: ''
  role: ''
warns: []
