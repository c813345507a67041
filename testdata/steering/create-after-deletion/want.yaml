imports: {vpc: ''}
has: ['crossplane-replaces: vpc-1']
