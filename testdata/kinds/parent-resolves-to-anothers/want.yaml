reason: Held
warns:
- team-a/shop
