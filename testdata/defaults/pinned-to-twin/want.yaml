refused:
- vpc-0a1b2c3d4e5f6a7b8
- formerScope
