has:
- 'name: shop-2f68beb9354b'
