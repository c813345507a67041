# A parent passes the reason up.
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
    net:
      resource:
        apiVersion: example.org/v1
        kind: XNetwork
        status:
          conditions:
          - type: Recoverable
            status: 'False'
            reason: Held
desired:
  resources:
    net:
      resource:
        apiVersion: example.org/v1
        kind: XNetwork
