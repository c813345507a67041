- apiVersion: example.org/v1
  kind: XPlatform
  metadata: {name: shop-x7k2p, generateName: shop-}
