refused:
- fs-01
- formerly
