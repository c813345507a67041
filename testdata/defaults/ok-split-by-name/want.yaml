imports:
  vpc: vpc-0a1
  subnet: ''
