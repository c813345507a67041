refused:
- may call otherwise
