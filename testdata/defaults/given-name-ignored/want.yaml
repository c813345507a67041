lacks:
- shop-2f68beb9354b
