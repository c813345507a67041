- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
    team:
    - blue
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
    team:
    - blue
  region: us-east-1
  result: 0 found
