imports: {vpc: vpc-1}
has: ['xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network']
