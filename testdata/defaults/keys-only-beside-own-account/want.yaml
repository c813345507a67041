refused:
- '"partner" holds only keys'
