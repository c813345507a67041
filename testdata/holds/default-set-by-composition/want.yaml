lacks:
- initProvider
