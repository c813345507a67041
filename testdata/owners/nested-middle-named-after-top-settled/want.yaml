recoverable: true
has: ['xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network']
