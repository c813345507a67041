- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
    - xnetwork.example.org:team-b/shop
  region: eu-west-1
  result: 1 found
