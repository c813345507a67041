refused:
- would take over app
