refused:
- would take over
