imports: {vpc: vpc-1}
has: ['xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network']
