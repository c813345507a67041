- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
    - xnetwork.example.org:store
  region: eu-west-1
  result: 1 found
