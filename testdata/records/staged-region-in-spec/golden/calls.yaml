- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: ap-south-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: us-east-1
  result: 0 found
