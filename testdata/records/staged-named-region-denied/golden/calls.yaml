- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: ap-south-1
  result: AccessDeniedException
