imports: {vpc: vpc-1, sg: '', role: ''}
warns: []
