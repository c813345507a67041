- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: us-west-2
  result: 1 found
