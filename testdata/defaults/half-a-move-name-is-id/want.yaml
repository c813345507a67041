refused:
- store-data
