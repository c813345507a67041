- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/level2:xlevel2.example.org/level3:xlevel3.example.org/network
  region: eu-west-1
  result: 1 found
