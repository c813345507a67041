refused:
- shop-r4n7k
- 'former-key: "app"'
