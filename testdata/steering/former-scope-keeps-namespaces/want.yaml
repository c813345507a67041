imports: {vpc: ''}
