imports:
  vpc: vpc-0a1b2c3d
