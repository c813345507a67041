imports: {vpc: ''}
reason: NoOwner
