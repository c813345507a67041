- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:net-1
  region: eu-west-1
  result: 1 found
