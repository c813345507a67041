imports: {vpc: '', assoc: ''}
