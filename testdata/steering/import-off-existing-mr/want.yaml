imports: {vpc: ''}
warns: [allowOverrides is not set]
