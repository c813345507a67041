- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 1 found
