refused:
- 'former-key: "vpc"'
