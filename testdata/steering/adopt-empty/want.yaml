imports: {vpc: ''}
warns: []
