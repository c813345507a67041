- account: "111122223333"
  filters:
    crossplane-external-name:
    - vpc-1
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-b/shop
  region: eu-west-1
  result: 0 found
