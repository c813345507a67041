imports: {vpc: vpc-1, role: shop-r1}
has: ['crossplane-scope: green']
lacks: [blue]
