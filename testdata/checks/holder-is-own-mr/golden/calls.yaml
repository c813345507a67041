- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: us-east-1
  result: 1 found
