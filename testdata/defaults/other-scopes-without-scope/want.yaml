refused:
- needs a scope
