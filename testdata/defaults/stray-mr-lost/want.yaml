refused:
- subnet-0a1
