- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-west-1
  result: 1 found
