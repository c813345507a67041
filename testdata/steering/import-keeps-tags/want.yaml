imports: {vpc: vpc-1}
has: ['crossplane-replaces: vpc-0']
