lacks:
- named
