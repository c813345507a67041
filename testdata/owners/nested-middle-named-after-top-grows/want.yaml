has: ['xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network']
lacks: ['xnetwork.example.org:team-a/shop:xcluster.example.org/network']
