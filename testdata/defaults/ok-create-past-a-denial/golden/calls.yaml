- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-central-1
  result: AccessDeniedException
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: us-east-1
  result: AccessDeniedException
