- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop:xcluster.example.org/network
    - xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network
  region: eu-west-1
  result: 2 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop:xcluster.example.org/network
  region: eu-west-1
  result: 1 found
