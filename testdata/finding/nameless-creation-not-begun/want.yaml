imports: {vpc: ''}
warns: [vpc-1]
