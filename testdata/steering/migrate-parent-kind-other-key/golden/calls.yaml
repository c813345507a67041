- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop:platform.example.org/network
    - xnetwork.example.org:shop:xplatform.example.org/network
  region: eu-west-1
  result: 0 found
