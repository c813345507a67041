- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: us-east-1
  result: 0 found
