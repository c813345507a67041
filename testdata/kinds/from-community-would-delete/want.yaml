refused:
- would delete it
- kubectl patch
