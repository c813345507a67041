imports:
  web: shop-7bdc25d1694e
