refused:
- former-key
