reason: Held
has:
- aws-importer.fn.wellhub.cloud/held
imports:
  vpc: shop-k2c4d
