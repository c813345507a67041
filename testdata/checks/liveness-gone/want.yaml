imports: {sg: '', ingress: ''}
warns: []
has: ['crossplane-replaces: sg-1']
