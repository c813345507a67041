- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
    - xshop.example.org:store
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
    - xshop.example.org:store
  region: us-east-1
  result: 0 found
