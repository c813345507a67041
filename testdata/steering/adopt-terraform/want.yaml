imports: {vpc: vpc-1}
warns: []
has: ['crossplane-owner: xnetwork.example.org:shop']
reason: Held
