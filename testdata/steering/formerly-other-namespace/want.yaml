imports: {vpc: vpc-1}
has: ['crossplane-namespace: team-b']
