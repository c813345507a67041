- account: "111122223333"
  filters:
    crossplane-external-name:
    - eipalloc-0b123456
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 2 found
