refused:
- only observed
