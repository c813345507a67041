imports: {vpc: ''}
reason: NoOwner
lacks: [crossplane-owner]
