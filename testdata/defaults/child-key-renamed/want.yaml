refused:
- under the key "data"
- create=db
