refused:
- allowOverrides
