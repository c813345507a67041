imports: {vpc: vpc-1, role: shop-r1}
has: ['crossplane-owner: xnetwork.example.org:shop']
lacks: ['xnetwork.example.org:store']
