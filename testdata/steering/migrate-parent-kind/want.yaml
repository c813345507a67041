imports: {vpc: vpc-1}
has: ['xnetwork.example.org:shop:platform.example.org/network']
