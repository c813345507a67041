- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop-x7k2p
  region: eu-west-1
  result: 0 found
