imports:
  vpc: ''
  subnet: subnet-0a1
warns: []
