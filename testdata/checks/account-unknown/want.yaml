imports: {vpc: vpc-1}
warns: []
