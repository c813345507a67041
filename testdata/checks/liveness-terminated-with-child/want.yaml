imports: {instance: ''}
has: ['crossplane-replaces: i-1']
