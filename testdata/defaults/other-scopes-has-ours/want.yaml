refused:
- otherScopes
- own scope
