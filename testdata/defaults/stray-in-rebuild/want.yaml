refused:
- fs-01
- 'former-key: "efs"'
- create=files
