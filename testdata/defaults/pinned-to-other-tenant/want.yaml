refused:
- outside this namespace
