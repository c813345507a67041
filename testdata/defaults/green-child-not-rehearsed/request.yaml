# A parent passes that up.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    platform:
      resource:
        apiVersion: example.org/v1
        kind: XPlatform
        metadata:
          name: shop-b2c4d
        status:
          conditions:
          - type: Recoverable
            status: Unknown
            reason: NotRehearsed
desired:
  resources:
    platform:
      resource:
        apiVersion: example.org/v1
        kind: XPlatform
