- account: "111122223333"
  filters:
    crossplane-owner:
    - vault.example.org:team-a/shop
    - xvault.example.org:shop
    - xvault.example.org:team-a/shop
  region: eu-west-1
  result: 1 found
