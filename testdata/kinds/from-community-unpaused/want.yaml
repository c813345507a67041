imports:
  vpc: vpc-0a1b2c3d
warns:
- still manages it too
