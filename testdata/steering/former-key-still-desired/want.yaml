imports: {vpc: vpc-1, network: ''}
