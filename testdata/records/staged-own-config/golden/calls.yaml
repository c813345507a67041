- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-central-1
  result: 1 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: us-east-1
  result: 0 found
