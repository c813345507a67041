imports: {sg: ''}
has: ['crossplane-replaces: sg-2']
