- account: "111122223333"
  filters:
    crossplane-owner:
    - network.example.org:store
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
