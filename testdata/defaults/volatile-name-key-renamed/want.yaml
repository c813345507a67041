refused:
- kubectl patch
