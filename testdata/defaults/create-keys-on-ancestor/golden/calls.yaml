- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop:xshop.example.org/network
  region: eu-west-1
  result: 1 found
