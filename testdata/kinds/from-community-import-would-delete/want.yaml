refused:
- would delete it
