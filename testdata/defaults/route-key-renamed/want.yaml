refused:
- 'former-key: "old"'
