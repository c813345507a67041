imports: {vpc: ''}
warns: [vpc-1, vpc-2]
