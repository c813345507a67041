refused:
- may call it otherwise
