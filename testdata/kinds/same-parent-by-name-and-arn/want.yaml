refused:
- AllowEvents
