- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-b/mine
  region: eu-west-1
  result: 0 found
